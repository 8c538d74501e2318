id: shams-al-din-al-afghani
name:
  ar: شمس الدين الأفغاني
  en: Shams al-Din al-Afghani
died: 1420
prominence: 1
ids:
  shamela: 1074
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
