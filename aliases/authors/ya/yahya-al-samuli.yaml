id: yahya-al-samuli
name:
  ar: يحيى الصامولي
  en: Yahya al-Samuli
prominence: 1
aliases:
  nisba:
    - الصامولي
ids:
  shamela: 2557
review:
  status: model-labelled
