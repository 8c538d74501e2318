id: uqba-ibn-amir
name:
  ar: عقبة بن عامر
  en: Uqba ibn Amir
  translit: ʻUqbah ibn ʻĀmir
died: 58
prominence: 3
regions:
  - egypt
aliases:
  nisba:
    - الجهني
ids:
  tdv: ukbe-b-amir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
