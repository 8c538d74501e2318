id: durriyya-al-ayta
name:
  ar: درية العيطة
  en: Durriyya al-Ayta
died: 1437
prominence: 1
ids:
  shamela: 1259
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
