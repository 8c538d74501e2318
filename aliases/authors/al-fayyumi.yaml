id: al-fayyumi
name:
  ar: الفيومي
  en: al-Fayyumi
died: about 770
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن علي
  kunya:
    - أبو العباس
  nisba:
    - الفيومي
    - الحموي
    - المقري
ids:
  shamela: 904
  openiti: 0770IbnMuhammadFayyumiHamawi
  wikidata: Q125098087
review:
  status: model-labelled
