id: al-samin-al-halabi
name:
  ar: السمين الحلبي
  en: al-Samin al-Halabi
died: 756
prominence: 3
aliases:
  full:
    - أحمد بن يوسف بن عبد الدائم
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
    - السمين
  nisba:
    - الحلبي
ids:
  shamela: 137
  openiti: 0756IbnYusufSaminHalabi
  wikidata: Q113398411
review:
  status: model-labelled
