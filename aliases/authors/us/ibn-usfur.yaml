id: ibn-usfur
name:
  ar: ابن عصفور
  en: Ibn Usfur
  translit: Ibn ʻUṣfūr
born: 597
died: 669
prominence: 3
regions:
  - andalus
  - ifriqiya
aliases:
  full:
    - علي بن مؤمن بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الإشبيلي
    - الحضرمي
ids:
  shamela: 1985
  openiti: 0669IbnCusfurHadramiIshbili
  wikidata: Q15732937
  tdv: ibn-usfur-el-isbili
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
