id: al-mutarrizi
name:
  ar: المطرزي
  en: al-Mutarrizi
born: 538
died: 610
prominence: 2
school: hanafi
aliases:
  full:
    - ناصر بن عبد السيد بن علي
  kunya:
    - أبو الفتح
  laqab:
    - برهان الدين
  nisba:
    - المطرزي
    - الخوارزمي
    - الحنفي
ids:
  shamela: 903
  openiti: 0610Mutarrizi
  wikidata: Q20393522
  viaf: "90040229"
  tdv: mutarrizi
sources:
  - work: kahhala
    at: 13/71
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/488
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: mutarrizi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
