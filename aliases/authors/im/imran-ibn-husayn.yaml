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
  kunya:
    - أبو نجيد
  nisba:
    - الخزاعي
ids:
  tdv: imran-b-husayn
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
