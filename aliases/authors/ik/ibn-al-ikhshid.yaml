id: ibn-al-ikhshid
name:
  ar: ابن الإخشيد
  en: Ibn al-Ikhshid
  translit: Ibn al-Ikhshīd
born: 270
died: 326
prominence: 2
tradition: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
ids:
  tdv: ibnul-ihsid
sources:
  - work: kahhala
    at: 1/320
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 2/23
    for:
      - name
      - died
  - work: hadiyya
    at: 1/60
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ihsid
    for:
      - name
      - born
      - died
review:
  status: model-labelled
