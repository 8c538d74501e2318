id: uthman-ibn-sanad
name:
  ar: عثمان بن سند
  en: Uthman ibn Sanad
  translit: ʻUthmān ibn Sanad
born: 1180
died: 1242
prominence: 2
fields:
  - historian
  - litterateur
regions:
  - iraq
aliases:
  known-as:
    - ابن سند
  laqab:
    - بدر الدين
  nisba:
    - الوائلي
    - النجدي
    - البصري
ids:
  tdv: ibn-sened-el-basri
sources:
  - work: kahhala
    at: 6/255
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/661
    for:
      - name
      - died
  - work: tdv
    at: ibn-sened-el-basri
    for:
      - name
      - born
      - died
review:
  status: model-labelled
