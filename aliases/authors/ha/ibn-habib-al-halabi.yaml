id: ibn-habib-al-halabi
name:
  ar: ابن حبيب الحلبي
  en: Ibn Habib al-Halabi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
