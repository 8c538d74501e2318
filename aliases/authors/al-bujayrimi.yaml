id: al-bujayrimi
name:
  ar: البجيرمي
  en: al-Bujayrimi
died: 1221
prominence: 3
aliases:
  full:
    - سليمان بن محمد بن عمر
  nisba:
    - البجيرمي
    - المصري
    - الشافعي
ids:
  shamela: 500
  openiti: 1221IbnMuhammadBujayrimiMisri
review:
  status: model-labelled
