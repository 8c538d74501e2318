id: bulus-masad
name:
  ar: بولس مسعد
  en: Bulus Mas'ad
died: 1365
prominence: 1
tradition: christian
fields:
  - historian
regions:
  - syria
  - egypt
sources:
  - work: kahhala
    at: 3/83
    for:
      - name
      - died
review:
  status: model-labelled
