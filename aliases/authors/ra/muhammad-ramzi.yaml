id: muhammad-ramzi
name:
  ar: محمد رمزي
  en: Muhammad Ramzi
born: 1288
died: 1364
prominence: 2
fields:
  - geographer
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/283
    for:
      - name
      - born
      - died
review:
  status: model-labelled
