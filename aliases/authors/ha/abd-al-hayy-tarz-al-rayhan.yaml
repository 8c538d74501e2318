id: abd-al-hayy-tarz-al-rayhan
name:
  ar: عبد الحي طرز الريحان
  en: Abd al-Hayy Tarz al-Rayhan
born: 1034
died: 1099
prominence: 1
school: hanafi
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - عبد الحي بن أبي بكر
  nisba:
    - البعلي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/107
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/508
    for:
      - name
      - died
      - school
review:
  status: model-labelled
