id: abd-al-hayy-al-khal
name:
  ar: عبد الحي الخال
  en: Abd al-Hayy al-Khal
died: 1117
prominence: 1
school: hanafi
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الحي بن علي بن محمد بن محمود
  nisba:
    - الطالوي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/108
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/509
    for:
      - name
      - died
      - school
review:
  status: model-labelled
