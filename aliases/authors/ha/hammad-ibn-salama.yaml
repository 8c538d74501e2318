id: hammad-ibn-salama
name:
  ar: حماد بن سلمة
  en: Hammad ibn Salama
  translit: Ḥammād ibn Salamah
died: 167
prominence: 3
regions:
  - iraq
aliases:
  nisba:
    - البصري
ids:
  tdv: hammad-b-seleme
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
