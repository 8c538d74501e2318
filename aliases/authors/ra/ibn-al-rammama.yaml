id: ibn-al-rammama
name:
  ar: ابن الرمامة
  en: Ibn al-Rammama
born: 479
died: 567
prominence: 1
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن علي بن جعفر بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - القيسي
sources:
  - work: kahhala
    at: 10/313
    for:
      - name
      - born
      - died
review:
  status: model-labelled
