id: bashir-al-qassar
name:
  ar: بشير القصار
  en: Bashir al-Qassar
died: 1353
prominence: 1
fields:
  - physician
regions:
  - syria
sources:
  - work: kahhala
    at: 3/47
    for:
      - name
      - died
review:
  status: model-labelled
