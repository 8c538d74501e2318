id: salim-rustam-baz
name:
  ar: سليم رستم باز
  en: Salim Rustam Baz
born: 1275
died: 1338
prominence: 2
tradition: christian
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - سليم باز
  full:
    - سليم بن رستم بن إلياس
sources:
  - work: kahhala
    at: 4/247
    for:
      - name
      - born
      - died
review:
  status: model-labelled
