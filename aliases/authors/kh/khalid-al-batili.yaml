id: khalid-al-batili
name:
  ar: خالد الباتلي
  en: Khalid al-Batili
prominence: 1
aliases:
  nisba:
    - الباتلي
ids:
  shamela: 2730
review:
  status: model-labelled
