id: uthman-al-nashiri
name:
  ar: عثمان الناشري
  en: Uthman al-Nashiri
born: 804
died: 848
prominence: 1
school: shafii
fields:
  - reciter
  - jurist
regions:
  - yemen
aliases:
  full:
    - عثمان بن عمر بن أبي بكر بن علي بن محمد
  laqab:
    - عفيف الدين
  nisba:
    - الناشري
sources:
  - work: kahhala
    at: 6/265
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
