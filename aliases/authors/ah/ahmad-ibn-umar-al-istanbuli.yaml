id: ahmad-ibn-umar-al-istanbuli
name:
  ar: أحمد بن عمر الإستانبولي
  en: Ahmad ibn Umar al-Istanbuli
born: 1220
died: 1281
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن عمر بن أحمد
  nisba:
    - الإستانبولي
    - الدمشقي
sources:
  - work: kahhala
    at: 2/28
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
