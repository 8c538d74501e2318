id: abd-al-qadir-al-banqusi
name:
  ar: عبد القادر البانقوسي
  en: Abd al-Qadir al-Banqusi
born: 1142
died: 1199
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد القادر بن صالح بن عبد الرحمن
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 5/289
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/604
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
