id: ibn-habib-al-halabi
name:
  ar: ابن حبيب الحلبي
  en: Ibn Habib al-Halabi
born: 710
died: 779
prominence: 2
regions:
  - syria
aliases:
  full:
    - الحسن بن عمر بن الحسن بن حبيب
  kunya:
    - أبو محمد
  laqab:
    - بدر الدين
ids:
  shamela: 813
  openiti: 0779IbnHabibHalabi
  viaf: "62952537"
  tdv: ibn-habib-el-halebi
sources:
  - work: kahhala
    at: 3/266
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/286
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-habib-el-halebi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
