id: salim-kassab
name:
  ar: سليم كساب
  en: Salim Kassab
  translit: Salīm Kassāb
born: 1257
died: 1325
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - سليم بن إلياس
sources:
  - work: kahhala
    at: 4/242
    for:
      - name
      - born
      - died
review:
  status: model-labelled
