id: salah-al-din-al-zabalawi
name:
  ar: صلاح الدين الزعبلاوي
  en: Salah al-Din al-Za'balawi
died: 1422
prominence: 1
ids:
  shamela: 912
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
