id: al-nuaymi
name:
  ar: عبد القادر النعيمي
  en: Abd al-Qadir al-Nu'aymi
born: 845
died: 927
prominence: 2
school: shafii
aliases:
  known-as:
    - النعيمي
  full:
    - عبد القادر بن محمد بن عمر
  kunya:
    - أبو المفاخر
  nisba:
    - النعيمي
    - الدمشقي
    - الشافعي
ids:
  shamela: 742
  openiti: 0927Nucaymi
  wikidata: Q136109190
  tdv: nuaymi
sources:
  - work: kahhala
    at: 5/301
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/598
    for:
      - name
      - born
      - died
  - work: tdv
    at: nuaymi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
