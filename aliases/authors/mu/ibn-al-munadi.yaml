id: ibn-al-munadi
name:
  ar: ابن المنادي
  en: Ibn al-Munadi
  translit: Ibn al-Munādī
died: 336
prominence: 2
fields:
  - reciter
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن جعفر بن محمد
  kunya:
    - أبو الحسين
  nisba:
    - البغدادي
ids:
  tdv: ibnul-munadi
sources:
  - work: kahhala
    at: 1/183
    for:
      - name
      - died
  - work: tdv
    at: ibnul-munadi
    for:
      - name
      - died
review:
  status: model-labelled
