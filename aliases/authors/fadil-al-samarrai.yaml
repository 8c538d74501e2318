id: fadil-al-samarrai
name:
  ar: فاضل السامرائي
  en: Fadil al-Samarra'i
prominence: 3
aliases:
  known-as:
    - فاضل صالح السامرائي
  full:
    - فاضل بن صالح
  nisba:
    - السامرائي
ids:
  shamela: 37
review:
  status: model-labelled
