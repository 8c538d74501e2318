id: khalil-sarkis
name:
  ar: خليل سركيس
  en: Khalil Sarkis
  translit: Khalīl Sarkīs
died: 1333
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - خليل بن خطار
sources:
  - work: kahhala
    at: 4/118
    for:
      - name
      - died
review:
  status: model-labelled
