id: yusuf-ibn-jawda-al-dawudi
name:
  ar: يوسف بن جودة الداودي
  en: Yusuf ibn Jawda al-Dawudi
prominence: 1
aliases:
  nisba:
    - الداودي
ids:
  shamela: 2681
review:
  status: model-labelled
