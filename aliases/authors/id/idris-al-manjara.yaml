id: idris-al-manjara
name:
  ar: إدريس المنجرة
  en: Idris al-Manjara
  translit: Idrīs al-Manjarah
born: 1076
died: 1137
prominence: 2
fields:
  - reciter
regions:
  - morocco
aliases:
  full:
    - إدريس بن محمد بن أحمد
  kunya:
    - أبو العلاء
  nisba:
    - الحسني
    - الفاسي
ids:
  tdv: mencere
sources:
  - work: kahhala
    at: 2/218
    for:
      - name
      - born
      - died
  - work: tdv
    at: mencere
    for:
      - name
      - died
review:
  status: model-labelled
