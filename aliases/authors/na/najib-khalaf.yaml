id: najib-khalaf
name:
  ar: نجيب خلف
  en: Najib Khalaf
born: 1299
died: 1363
prominence: 1
fields:
  - jurist
  - philologist
regions:
  - syria
aliases:
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 13/78
    for:
      - name
      - born
      - died
review:
  status: model-labelled
