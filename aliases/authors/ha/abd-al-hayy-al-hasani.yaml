id: abd-al-hayy-al-hasani
name:
  ar: عبد الحي الحسني
  en: Abd al-Hayy al-Hasani
born: 1286
died: 1341
prominence: 2
aliases:
  full:
    - عبد الحي بن فخر الدين بن عبد العلي
  nisba:
    - الحسني
    - الطالبي
    - الهندي
    - اللكنوي
ids:
  shamela: 1192
  openiti: 1341CabdHayyTalibi
  wikidata: Q20411062
  tdv: abdulhay-el-haseni
sources:
  - work: kahhala
    at: 5/108
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulhay-el-haseni
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
