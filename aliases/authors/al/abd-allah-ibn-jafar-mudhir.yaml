id: abd-allah-ibn-jafar-mudhir
name:
  ar: عبد الله بن جعفر مدهر
  en: Abd Allah ibn Ja'far Mudhir
died: 1168
prominence: 1
fields:
  - sufi
regions:
  - yemen
  - hijaz
aliases:
  full:
    - عبد الله بن جعفر
  nisba:
    - اليمني
    - الحسيني
sources:
  - work: kahhala
    at: 6/39
    for:
      - name
      - died
  - work: hadiyya
    at: 1/482
    for:
      - name
      - died
review:
  status: model-labelled
