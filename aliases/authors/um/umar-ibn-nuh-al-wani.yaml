id: umar-ibn-nuh-al-wani
name:
  ar: عمر بن نوح الواني
  en: Umar ibn Nuh al-Wani
born: 1074
died: 1126
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عمر بن نوح
  laqab:
    - بدر الدين
  nisba:
    - الواني
sources:
  - work: kahhala
    at: 8/5
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/798
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
