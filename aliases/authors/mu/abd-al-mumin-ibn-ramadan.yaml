id: abd-al-mumin-ibn-ramadan
name:
  ar: عبد المؤمن بن رمضان
  en: Abd al-Mu'min ibn Ramadan
died: 714
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - عبد المؤمن بن رمضان بن محمد
sources:
  - work: kahhala
    at: 6/197
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/631
    for:
      - name
      - died
      - school
review:
  status: model-labelled
