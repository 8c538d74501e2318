id: al-mutarrizi
name:
  ar: المطرزي
  en: al-Mutarrizi
died: 610
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
