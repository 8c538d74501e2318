id: abd-al-baqi-surur
name:
  ar: عبد الباقي سرور
  en: Abd al-Baqi Surur
died: 1347
prominence: 1
fields:
  - thinker
regions:
  - egypt
sources:
  - work: kahhala
    at: 5/71
    for:
      - name
      - died
review:
  status: model-labelled
