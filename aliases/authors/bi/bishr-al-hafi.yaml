id: bishr-al-hafi
name:
  ar: بشر الحافي
  en: Bishr al-Hafi
  translit: Bishr al-Ḥāfī
died: 227
prominence: 3
fields:
  - sufi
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
  - work: hadiyya
    at: 1/232
    for:
      - name
      - died
  - work: taqrib
    at: "680"
    for:
      - name
      - died
  - work: tdv
    at: bisr-el-hafi
    for:
      - name
      - died
review:
  status: model-labelled
