id: umar-al-faydi-al-tuqadi
name:
  ar: عمر الفيضي التوقادي
  en: Umar al-Faydi al-Tuqadi
died: 1265
prominence: 1
school: hanafi
fields:
  - logician
regions:
  - anatolia
aliases:
  full:
    - عمر بن صالح
  nisba:
    - الفيضي
    - التوقادي
sources:
  - work: kahhala
    at: 7/286
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/800
    for:
      - name
      - died
      - school
review:
  status: model-labelled
