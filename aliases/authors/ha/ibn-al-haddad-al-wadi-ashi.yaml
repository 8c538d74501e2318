id: ibn-al-haddad-al-wadi-ashi
name:
  ar: ابن الحداد الوادي آشي
  en: Ibn al-Haddad al-Wadi Ashi
  translit: Ibn al-Ḥaddād al-Wādī Āshī
died: 480
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن الحداد
  full:
    - محمد بن أحمد بن عثمان
  kunya:
    - أبو عبد الله
  nisba:
    - القيسي
ids:
  openiti: 0480IbnHaddadQaysi
  tdv: ibnul-haddad-el-vadiasi
sources:
  - work: kahhala
    at: 8/291
    for:
      - name
      - died
  - work: hadiyya
    at: 2/75
    for:
      - name
      - died
  - work: openiti
    at: 0480IbnHaddadQaysi
    for:
      - name
      - died
  - work: tdv
    at: ibnul-haddad-el-vadiasi
    for:
      - name
      - died
review:
  status: model-labelled
