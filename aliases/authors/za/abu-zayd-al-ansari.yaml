id: abu-zayd-al-ansari
name:
  ar: أبو زيد الأنصاري
  en: Abu Zayd al-Ansari
born: 119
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
  - work: kahhala
    at: 4/220
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/387
    for:
      - name
      - died
  - work: taqrib
    at: "2272"
    for:
      - name
    says:
      died: 214
  - work: tdv
    at: ebu-zeyd-el-ensari
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
