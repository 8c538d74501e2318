id: ibrahim-tuqan
name:
  ar: إبراهيم طوقان
  en: Ibrahim Tuqan
  translit: Ibrāhīm Ṭūqān
born: 1323
died: 1360
prominence: 2
fields:
  - poet
regions:
  - palestine
aliases:
  full:
    - إبراهيم بن عبد الفتاح
ids:
  openiti: 1360IbrahimTuqan
sources:
  - work: kahhala
    at: 1/49
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1360IbrahimTuqan
    for:
      - name
      - died
review:
  status: model-labelled
