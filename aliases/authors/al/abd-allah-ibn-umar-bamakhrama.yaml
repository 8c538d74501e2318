id: abd-allah-ibn-umar-bamakhrama
name:
  ar: عبد الله بن عمر بامخرمة
  en: Abd Allah ibn Umar Bamakhrama
  translit: ʻAbd Allāh ibn ʻUmar Bāmakhramah
born: 907
died: 972
prominence: 2
school: shafii
fields:
  - jurist
  - astronomer
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عمر بن عبد الله
  laqab:
    - تقي الدين
  nisba:
    - الحميري
ids:
  tdv: ba-mahreme
sources:
  - work: kahhala
    at: 6/95
    for:
      - name
      - born
      - died
  - work: tdv
    at: ba-mahreme
    for:
      - name
      - died
  - work: fihrist
    at: person_33898224
    for:
      - name
review:
  status: model-labelled
