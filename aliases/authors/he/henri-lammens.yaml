id: henri-lammens
name:
  ar: هنري لامنس
  en: Henri Lammens
born: 1278
died: 1356
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - europe
  - syria
aliases:
  known-as:
    - لامنس
  nisba:
    - اليسوعي
sources:
  - work: kahhala
    at: 13/155
    for:
      - name
      - born
      - died
review:
  status: model-labelled
