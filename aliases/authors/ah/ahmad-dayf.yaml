id: ahmad-dayf
name:
  ar: أحمد ضيف
  en: Ahmad Dayf
  translit: Aḥmad Ḍayf
born: 1297
died: 1364
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن علي بن إسماعيل
ids:
  openiti: 1364AhmadDayf
sources:
  - work: kahhala
    at: 1/319
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1364AhmadDayf
    for:
      - name
      - died
review:
  status: model-labelled
