id: muhammad-ali-ratib
name:
  ar: محمد علي راتب
  en: Muhammad Ali Ratib
born: 1316
died: 1374
prominence: 1
fields:
  - jurist
regions:
  - egypt
sources:
  - work: kahhala
    at: 11/10
    for:
      - name
      - born
      - died
review:
  status: model-labelled
