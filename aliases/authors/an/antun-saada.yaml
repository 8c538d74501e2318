id: antun-saada
name:
  ar: أنطون سعادة
  en: Antun Sa'ada
born: 1322
died: 1368
prominence: 2
fields:
  - thinker
regions:
  - syria
aliases:
  full:
    - أنطون بن خليل
  regional:
    - Antoun Saadeh
sources:
  - work: kahhala
    at: 3/20
    for:
      - name
      - born
      - died
review:
  status: model-labelled
