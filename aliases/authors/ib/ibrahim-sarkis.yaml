id: ibrahim-sarkis
name:
  ar: إبراهيم سركيس
  en: Ibrahim Sarkis
  translit: Ibrāhīm Sarkīs
born: 1250
died: 1302
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - إبراهيم بن خطار
sources:
  - work: kahhala
    at: 1/29
    for:
      - name
      - born
      - died
review:
  status: model-labelled
