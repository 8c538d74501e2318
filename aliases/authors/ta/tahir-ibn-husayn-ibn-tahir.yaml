id: tahir-ibn-husayn-ibn-tahir
name:
  ar: طاهر بن حسين بن طاهر
  en: Tahir ibn Husayn ibn Tahir
born: 1184
died: 1241
prominence: 1
fields:
  - jurist
  - sufi
regions:
  - yemen
aliases:
  full:
    - طاهر بن الحسين بن طاهر بن محمد
  nisba:
    - الحسيني
    - العلوي
sources:
  - work: kahhala
    at: 5/34
    for:
      - name
      - born
      - died
review:
  status: model-labelled
