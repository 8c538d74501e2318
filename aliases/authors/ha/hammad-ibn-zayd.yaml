id: hammad-ibn-zayd
name:
  ar: حماد بن زيد
  en: Hammad ibn Zayd
  translit: Ḥammād ibn Zayd
died: 179
prominence: 3
regions:
  - iraq
aliases:
  kunya:
    - أبو إسماعيل
  nisba:
    - البصري
ids:
  tdv: hammad-b-zeyd
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
