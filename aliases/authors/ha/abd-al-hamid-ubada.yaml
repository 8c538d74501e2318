id: abd-al-hamid-ubada
name:
  ar: عبد الحميد عبادة
  en: Abd al-Hamid Ubada
born: 1308
died: 1349
prominence: 1
fields:
  - historian
regions:
  - iraq
sources:
  - work: kahhala
    at: 5/100
    for:
      - name
      - born
      - died
review:
  status: model-labelled
