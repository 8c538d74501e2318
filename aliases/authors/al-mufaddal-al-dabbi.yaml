id: al-mufaddal-al-dabbi
name:
  ar: المفضل الضبي
  en: al-Mufaddal al-Dabbi
died: about 168
prominence: 3
aliases:
  full:
    - المفضل بن محمد بن يعلى
  kunya:
    - أبو العباس
  nisba:
    - الضبي
    - الكوفي
ids:
  shamela: 814
  openiti: 0168MufaddalDabbi
  wikidata: Q4702928
review:
  status: model-labelled
