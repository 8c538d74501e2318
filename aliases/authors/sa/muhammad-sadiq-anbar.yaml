id: muhammad-sadiq-anbar
name:
  ar: محمد صادق عنبر
  en: Muhammad Sadiq Anbar
died: 1356
prominence: 1
fields:
  - litterateur
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/77
    for:
      - name
      - died
review:
  status: model-labelled
