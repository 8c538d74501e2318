id: ibn-usfur
name:
  ar: ابن عصفور
  en: Ibn Usfur
  translit: Ibn ʻUṣfūr
born: 597
died: 669
prominence: 3
fields:
  - grammarian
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
  - work: kahhala
    at: 7/251
    for:
      - name
      - born
    says:
      died: 663
  - work: hadiyya
    at: 1/712
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن عصفور
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-usfur-el-isbili
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
