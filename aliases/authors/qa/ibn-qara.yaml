id: ibn-qara
name:
  ar: ابن قرا
  en: Ibn Qara
died: 868
prominence: 1
school: shafii
fields:
  - jurist
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن عمر بن عثمان بن علي
  nisba:
    - الخوارزمي
    - الدمشقي
sources:
  - work: kahhala
    at: 2/32
    for:
      - name
      - died
      - school
review:
  status: model-labelled
