id: ibn-atiyya-al-dimashqi
name:
  ar: ابن عطية الدمشقي
  en: Ibn Atiyya al-Dimashqi
  translit: Ibn ʻAṭīyah al-Dimashqī
died: 383
prominence: 2
fields:
  - exegete
  - reciter
regions:
  - syria
aliases:
  known-as:
    - ابن عطية
  full:
    - عبد الله بن عطية بن عبد الله
  kunya:
    - أبو محمد
ids:
  tdv: ibn-atiyye-ed-dimaski
sources:
  - work: kahhala
    at: 6/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/447
    for:
      - name
      - died
  - work: tdv
    at: ibn-atiyye-ed-dimaski
    for:
      - name
      - died
review:
  status: model-labelled
