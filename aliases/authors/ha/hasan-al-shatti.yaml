id: hasan-al-shatti
name:
  ar: حسن الشطي
  en: Hasan al-Shatti
born: 1205
died: 1274
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - حسن بن عمر بن معروف بن عبد الله بن مصطفى
  nisba:
    - الشطي
    - البغدادي
    - الدمشقي
sources:
  - work: kahhala
    at: 3/267
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
