id: fadil-al-samarrai
name:
  ar: فاضل السامرائي
  en: Fadil al-Samarra'i
  translit: Fāḍil al-Sāmarrāʼī
born: about 1352
prominence: 3
fields:
  - grammarian
regions:
  - iraq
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
