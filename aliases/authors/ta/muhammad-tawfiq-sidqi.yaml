id: muhammad-tawfiq-sidqi
name:
  ar: محمد توفيق صدقي
  en: Muhammad Tawfiq Sidqi
born: 1298
died: 1338
prominence: 2
fields:
  - physician
  - thinker
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/140
    for:
      - name
      - born
      - died
review:
  status: model-labelled
