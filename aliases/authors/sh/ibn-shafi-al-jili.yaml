id: ibn-shafi-al-jili
name:
  ar: ابن شافع الجيلي
  en: Ibn Shafi al-Jili
  translit: Ibn Shāfiʻ al-Jīlī
died: 565
prominence: 2
school: hanbali
fields:
  - historian
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن صالح بن شافع
  kunya:
    - أبو الفضل
ids:
  tdv: cili-ahmed-b-salih
sources:
  - work: kahhala
    at: 1/251
    for:
      - name
      - died
  - work: tdv
    at: cili-ahmed-b-salih
    for:
      - name
      - died
review:
  status: model-labelled
