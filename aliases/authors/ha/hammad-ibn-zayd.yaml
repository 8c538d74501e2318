id: hammad-ibn-zayd
name:
  ar: حماد بن زيد
  en: Hammad ibn Zayd
  translit: Ḥammād ibn Zayd
died: 179
prominence: 3
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حماد بن زيد بن درهم
  kunya:
    - أبو إسماعيل
  nisba:
    - البصري
ids:
  tdv: hammad-b-zeyd
sources:
  - work: taqrib
    at: "1498"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: hammad-b-zeyd
    for:
      - name
      - died
review:
  status: model-labelled
