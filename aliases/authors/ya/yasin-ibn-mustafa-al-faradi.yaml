id: yasin-ibn-mustafa-al-faradi
name:
  ar: ياسين بن مصطفى الفرضي
  en: Yasin ibn Mustafa al-Faradi
died: 1095
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - ياسين بن مصطفى
  nisba:
    - الفرضي
    - الدمشقي
    - البقاعي
sources:
  - work: kahhala
    at: 13/178
    for:
      - name
      - died
      - school
review:
  status: model-labelled
