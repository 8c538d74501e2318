id: ayid-al-harbi
name:
  ar: عايد الحربي
  en: Ayid al-Harbi
prominence: 1
aliases:
  nisba:
    - الحربي
ids:
  shamela: 2081
review:
  status: model-labelled
