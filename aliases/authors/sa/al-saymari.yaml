id: al-saymari
name:
  ar: الصيمري
  en: al-Saymari
born: 351
died: 436
prominence: 2
school: hanafi
aliases:
  full:
    - الحسين بن علي بن محمد بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - الصيمري
    - الحنفي
ids:
  shamela: 1730
  openiti: 0436HusaynSaymari
  wikidata: Q20420079
  tdv: saymeri-huseyin-b-ali
sources:
  - work: kahhala
    at: 4/35
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/309
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: saymeri-huseyin-b-ali
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
