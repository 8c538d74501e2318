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
  - work: taqrib
    at: "1156"
    for:
      - name
  - work: tdv
    at: huzeyfe-b-yeman
    for:
      - name
      - died
review:
  status: model-labelled
