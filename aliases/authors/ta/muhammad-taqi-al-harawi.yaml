id: muhammad-taqi-al-harawi
name:
  ar: محمد تقي الهروي
  en: Muhammad Taqi al-Harawi
born: 1217
died: 1299
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
  - iraq
aliases:
  nisba:
    - الهروي
    - الأصفهاني
    - الحائري
sources:
  - work: kahhala
    at: 9/128
    for:
      - name
      - born
      - died
review:
  status: model-labelled
