id: bishr-al-hafi
name:
  ar: بشر الحافي
  en: Bishr al-Hafi
  translit: Bishr al-Ḥāfī
died: 227
prominence: 3
regions:
  - iraq
aliases:
  full:
    - بشر بن الحارث
  kunya:
    - أبو نصر
ids:
  tdv: bisr-el-hafi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
