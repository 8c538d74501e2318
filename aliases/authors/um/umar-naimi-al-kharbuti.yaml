id: umar-naimi-al-kharbuti
name:
  ar: عمر نعيمي الخربوتي
  en: Umar Na'imi al-Kharbuti
born: 1216
died: 1299
prominence: 2
school: hanafi
fields:
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - عمر بن أحمد
  nisba:
    - الخربوتي
sources:
  - work: kahhala
    at: 7/275
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/801
    for:
      - name
      - born
      - died
review:
  status: model-labelled
