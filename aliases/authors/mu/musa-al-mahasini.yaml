id: musa-al-mahasini
name:
  ar: موسى المحاسني
  en: Musa al-Mahasini
died: 1173
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - موسى بن أسعد بن يحيى بن أبي الصفاء بن أحمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 13/35
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/482
    for:
      - name
      - died
      - school
review:
  status: model-labelled
