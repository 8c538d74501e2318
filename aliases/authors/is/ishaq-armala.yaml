id: ishaq-armala
name:
  ar: إسحاق أرملة
  en: Ishaq Armala
born: 1296
died: 1374
prominence: 1
tradition: christian
fields:
  - historian
regions:
  - syria
sources:
  - work: kahhala
    at: 2/230
    for:
      - name
      - born
      - died
review:
  status: model-labelled
