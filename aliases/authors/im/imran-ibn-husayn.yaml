id: imran-ibn-husayn
name:
  ar: عمران بن حصين
  en: Imran ibn Husayn
  translit: ʻImrān ibn Ḥuṣayn
died: 52
prominence: 3
regions:
  - iraq
aliases:
  full:
    - عمران بن حصين بن عبيد
  kunya:
    - أبو نجيد
  nisba:
    - الخزاعي
ids:
  tdv: imran-b-husayn
sources:
  - work: taqrib
    at: "5150"
    for:
      - name
      - aliases
  - work: tdv
    at: imran-b-husayn
    for:
      - name
      - died
review:
  status: model-labelled
