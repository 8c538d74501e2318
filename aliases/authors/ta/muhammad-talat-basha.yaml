id: muhammad-talat-basha
name:
  ar: محمد طلعت باشا
  en: Muhammad Tal'at Basha
born: 1278
died: 1341
prominence: 1
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/105
    for:
      - name
      - born
      - died
review:
  status: model-labelled
