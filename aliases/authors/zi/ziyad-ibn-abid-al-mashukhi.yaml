id: ziyad-ibn-abid-al-mashukhi
name:
  ar: زياد بن عابد المشوخي
  en: Ziyad ibn Abid al-Mashukhi
prominence: 1
aliases:
  nisba:
    - المشوخي
ids:
  shamela: 2753
review:
  status: model-labelled
