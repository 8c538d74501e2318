id: hudhayfa-ibn-al-yaman
name:
  ar: حذيفة بن اليمان
  en: Hudhayfa ibn al-Yaman
  translit: Ḥudhayfah ibn al-Yamān
died: 36
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - العبسي
ids:
  tdv: huzeyfe-b-yeman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
