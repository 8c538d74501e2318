id: al-saymari
name:
  ar: الصيمري
  en: al-Saymari
died: 436
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
