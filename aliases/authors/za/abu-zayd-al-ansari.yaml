id: abu-zayd-al-ansari
name:
  ar: أبو زيد الأنصاري
  en: Abu Zayd al-Ansari
died: 215
prominence: 2
aliases:
  full:
    - سعيد بن أوس بن ثابت
  kunya:
    - أبو زيد
  nisba:
    - الأنصاري
    - البصري
ids:
  shamela: 2960
  openiti: 0215AbuZaydAnsari
  wikidata: Q7395439
  tdv: ebu-zeyd-el-ensari
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
