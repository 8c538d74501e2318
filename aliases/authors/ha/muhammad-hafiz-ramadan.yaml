id: muhammad-hafiz-ramadan
name:
  ar: محمد حافظ رمضان
  en: Muhammad Hafiz Ramadan
died: 1374
prominence: 1
fields:
  - statesman
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/171
    for:
      - name
      - died
review:
  status: model-labelled
