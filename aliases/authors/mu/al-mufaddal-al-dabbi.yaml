id: al-mufaddal-al-dabbi
name:
  ar: المفضل الضبي
  en: al-Mufaddal al-Dabbi
  translit: al-Mufaḍḍal al-Ḍabbī
died: about 168
prominence: 3
fields:
  - philologist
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
  - work: kahhala
    at: 12/316
    for:
      - name
    says:
      died: 168
  - work: hadiyya
    at: 2/468
    for:
      - name
    says:
      died: 168
  - work: zirikli
    at: المفضل الضبي
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
