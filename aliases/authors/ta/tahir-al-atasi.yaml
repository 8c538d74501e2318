id: tahir-al-atasi
name:
  ar: طاهر الأتاسي
  en: Tahir al-Atasi
born: 1276
died: 1359
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - طاهر بن خالد
sources:
  - work: kahhala
    at: 5/35
    for:
      - name
      - born
      - died
review:
  status: model-labelled
