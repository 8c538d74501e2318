id: muhammad-sadiq-basha
name:
  ar: محمد صادق باشا
  en: Muhammad Sadiq Basha
born: 1238
died: 1320
prominence: 1
fields:
  - traveller
  - geographer
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/74
    for:
      - name
      - born
      - died
review:
  status: model-labelled
