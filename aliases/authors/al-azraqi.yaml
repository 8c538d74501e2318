id: al-azraqi
name:
  ar: الأزرقي
  en: al-Azraqi
died: about 250
prominence: 3
aliases:
  full:
    - محمد بن عبد الله بن أحمد
  kunya:
    - أبو الوليد
  nisba:
    - الأزرقي
    - المكي
    - الغساني
ids:
  shamela: 496
  openiti: 0249Azraqi
  wikidata: Q425501
review:
  status: model-labelled
