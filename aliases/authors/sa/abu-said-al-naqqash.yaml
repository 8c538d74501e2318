id: abu-said-al-naqqash
name:
  ar: أبو سعيد النقاش
  en: Abu Sa'id al-Naqqash
died: 414
prominence: 1
school: hanbali
regions:
  - iran
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو سعيد
  nisba:
    - النقاش
    - الأصبهاني
ids:
  shamela: 543
  openiti: 0414AbuSacidNaqqash
sources:
  - work: kahhala
    at: 11/32
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/62
    for:
      - name
      - died
      - school
  - work: zirikli
    at: أبو سعيد النقاش
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
