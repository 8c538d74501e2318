id: yahya-ibn-adam
name:
  ar: يحيى بن آدم
  en: Yahya ibn Adam
died: 203
prominence: 2
aliases:
  full:
    - يحيى بن آدم بن سليمان
  kunya:
    - أبو زكريا
  nisba:
    - القرشي
    - الكوفي
ids:
  shamela: 298
  openiti: 0203YahyaIbnAdam
  wikidata: Q12251669
  tdv: yahya-b-adem
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
