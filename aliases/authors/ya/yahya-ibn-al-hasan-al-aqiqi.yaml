id: yahya-ibn-al-hasan-al-aqiqi
name:
  ar: يحيى بن الحسن العقيقي
  en: Yahya ibn al-Hasan al-Aqiqi
  translit: Yaḥyá ibn al-Ḥasan al-ʻAqīqī
born: 214
died: 277
prominence: 2
fields:
  - genealogist
  - historian
regions:
  - hijaz
aliases:
  full:
    - يحيى بن الحسن بن جعفر
  kunya:
    - أبو الحسين
  nisba:
    - العبيدلي
ids:
  openiti: 0277YahyaIbnHasanCaqiqi
sources:
  - work: kahhala
    at: 13/190
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0277YahyaIbnHasanCaqiqi
    for:
      - name
      - died
review:
  status: model-labelled
