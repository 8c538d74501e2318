id: ibn-najiya
name:
  ar: ابن ناجية
  en: Ibn Najiya
  translit: Ibn Nājiyah
died: 301
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد بن ناجية
  kunya:
    - أبو محمد
  nisba:
    - البربري
    - البغدادي
ids:
  tdv: ibn-naciye
sources:
  - work: kahhala
    at: 6/142
    for:
      - name
      - died
  - work: hadiyya
    at: 1/443
    for:
      - name
      - died
  - work: tdv
    at: ibn-naciye
    for:
      - name
      - died
review:
  status: model-labelled
