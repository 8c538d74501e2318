id: william-bedwell
name:
  ar: وليم بدول
  en: William Bedwell
born: 968
died: 1041
prominence: 1
fields:
  - philologist
regions:
  - europe
sources:
  - work: kahhala
    at: 13/172
    for:
      - name
      - born
      - died
review:
  status: model-labelled
