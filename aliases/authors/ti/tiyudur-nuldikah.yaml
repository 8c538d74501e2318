id: tiyudur-nuldikah
name:
  ar: تيودور نولدكه
  en: Tiyudur Nuldikah
born: 1252
died: 1349
prominence: 2
fields:
  - philologist
  - historian
regions:
  - europe
aliases:
  known-as:
    - نولدكه
  regional:
    - Theodor Nöldeke
sources:
  - work: kahhala
    at: 3/97
    for:
      - name
      - born
      - died
review:
  status: model-labelled
