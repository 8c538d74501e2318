id: al-makkudi
name:
  ar: المكودي
  en: al-Makkudi
died: 807
prominence: 2
aliases:
  full:
    - عبد الرحمن بن علي بن صالح
  kunya:
    - أبو زيد
  nisba:
    - المكودي
    - الفاسي
ids:
  shamela: 2859
  openiti: 0807Makkudi
  wikidata: Q20384194
  viaf: "76180518"
  lc: nr92026099
  tdv: mekkudi
sources:
  - work: kahhala
    at: 5/156
    for:
      - name
      - died
  - work: hadiyya
    at: 1/529
    for:
      - name
      - died
  - work: tdv
    at: mekkudi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
