id: kab-al-ahbar
name:
  ar: كعب الأحبار
  en: Ka'b al-Ahbar
  translit: Kaʻb al-Aḥbār
died: 32
prominence: 3
regions:
  - syria
aliases:
  full:
    - كعب بن ماتع
  kunya:
    - أبو إسحاق
  nisba:
    - الحميري
ids:
  tdv: kab-el-ahbar
sources:
  - work: taqrib
    at: "5648"
    for:
      - name
  - work: tdv
    at: kab-el-ahbar
    for:
      - name
      - died
review:
  status: model-labelled
