id: al-mufaddal-al-dabbi
name:
  ar: المفضل الضبي
  en: al-Mufaddal al-Dabbi
  translit: al-Mufaḍḍal al-Ḍabbī
died: about 168
prominence: 3
regions:
  - iraq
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
