id: al-azraqi
name:
  ar: الأزرقي
  en: al-Azraqi
  translit: al-Azraqī
died: about 250
prominence: 3
regions:
  - hijaz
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
  tdv: ezraki-ebul-velid
review:
  status: model-labelled
