id: ibn-usfur
name:
  ar: ابن عصفور
  en: Ibn Usfur
died: 669
prominence: 3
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
review:
  status: model-labelled
