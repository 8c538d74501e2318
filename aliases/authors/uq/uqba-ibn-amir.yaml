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
  - work: taqrib
    at: "4641"
    for:
      - name
  - work: tdv
    at: ukbe-b-amir
    for:
      - name
      - died
review:
  status: model-labelled
