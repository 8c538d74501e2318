id: ahmad-ibn-ismail-al-ulufi
name:
  ar: أحمد بن إسماعيل العلفي
  en: Ahmad ibn Isma'il al-Ulufi
died: 1282
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - أحمد بن إسماعيل بن صالح
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 1/165
    for:
      - name
      - died
review:
  status: model-labelled
