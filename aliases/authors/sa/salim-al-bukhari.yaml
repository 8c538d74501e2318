id: salim-al-bukhari
name:
  ar: سليم البخاري
  en: Salim al-Bukhari
born: 1268
died: 1347
prominence: 2
fields:
  - jurist
regions:
  - syria
aliases:
  nisba:
    - البخاري
    - الدمشقي
sources:
  - work: kahhala
    at: 4/243
    for:
      - name
      - born
      - died
review:
  status: model-labelled
