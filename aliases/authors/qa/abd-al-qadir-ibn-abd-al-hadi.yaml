id: abd-al-qadir-ibn-abd-al-hadi
name:
  ar: عبد القادر ابن عبد الهادي
  en: Abd al-Qadir Ibn Abd al-Hadi
died: 1100
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - عبد القادر بن بهاء الدين بن نبهان بن جلال الدين بن أبي بكر
  nisba:
    - العمري
    - الدمشقي
sources:
  - work: kahhala
    at: 5/285
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/602
    for:
      - name
      - died
      - school
review:
  status: model-labelled
