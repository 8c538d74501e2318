id: abd-al-satir-al-maqdisi
name:
  ar: عبد الساتر المقدسي
  en: Abd al-Satir al-Maqdisi
died: 679
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الساتر بن عبد الحميد بن محمد بن أبي بكر
  kunya:
    - أبو محمد
  laqab:
    - تقي الدين
sources:
  - work: kahhala
    at: 5/221
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/569
    for:
      - name
      - died
      - school
review:
  status: model-labelled
