id: khalid-al-hammudi
name:
  ar: خالد الحمودي
  en: Khalid al-Hammudi
prominence: 1
aliases:
  nisba:
    - الحمودي
ids:
  shamela: 2909
review:
  status: model-labelled
