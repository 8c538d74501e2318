id: abd-al-hamid-al-bilali
name:
  ar: عبد الحميد البلالي
  en: Abd al-Hamid al-Bilali
prominence: 1
aliases:
  nisba:
    - البلالي
ids:
  shamela: 2297
review:
  status: model-labelled
