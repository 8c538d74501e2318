id: khalid-al-hulaybi
name:
  ar: خالد الحليبي
  en: Khalid al-Hulaybi
prominence: 1
aliases:
  nisba:
    - الحليبي
ids:
  shamela: 2556
review:
  status: model-labelled
