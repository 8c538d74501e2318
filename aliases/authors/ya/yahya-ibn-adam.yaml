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
  - work: kahhala
    at: 13/185
    for:
      - name
      - died
  - work: hadiyya
    at: 2/514
    for:
      - name
      - died
  - work: taqrib
    at: "7496"
    for:
      - name
      - died
  - work: tdv
    at: yahya-b-adem
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
