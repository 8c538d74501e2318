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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
