id: ibn-jubara-al-maqdisi
name:
  ar: ابن جبارة المقدسي
  en: Ibn Jubara al-Maqdisi
  translit: Ibn Jubārah al-Maqdisī
died: 728
prominence: 1
school: hanbali
fields:
  - reciter
regions:
  - palestine
aliases:
  full:
    - أحمد بن محمد بن عبد الولي
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - المرداوي
sources:
  - work: kahhala
    at: 2/125
    for:
      - name
      - died
  - work: hadiyya
    at: 1/107
    for:
      - name
      - died
review:
  status: model-labelled
