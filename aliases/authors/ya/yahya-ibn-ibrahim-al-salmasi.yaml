id: yahya-ibn-ibrahim-al-salmasi
name:
  ar: يحيى بن إبراهيم السلماسي
  en: Yahya ibn Ibrahim al-Salmasi
died: 550
prominence: 1
aliases:
  full:
    - يحيى بن إبراهيم بن أحمد بن محمد
  kunya:
    - أبو زكريا
  nisba:
    - السلماسي
    - الأزدي
ids:
  shamela: 1655
  openiti: 0550IbnIbrahimAzdiSalmasi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
