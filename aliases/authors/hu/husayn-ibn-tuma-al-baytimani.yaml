id: husayn-ibn-tuma-al-baytimani
name:
  ar: حسين بن طعمة البيتماني
  en: Husayn ibn Tu'ma al-Baytimani
died: 1175
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - حسين بن طعمة
  nisba:
    - الدمشقي
    - الميداني
    - القادري
    - الرفاعي
sources:
  - work: kahhala
    at: 4/13
    for:
      - name
      - died
      - school
review:
  status: model-labelled
