id: tawfiq-habib
name:
  ar: توفيق حبيب
  en: Tawfiq Habib
born: 1297
died: 1360
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  known-as:
    - الصحافي العجوز
sources:
  - work: kahhala
    at: 3/95
    for:
      - name
      - born
      - died
review:
  status: model-labelled
