id: muhammad-al-hut-al-bayruti
name:
  ar: محمد الحوت البيروتي
  en: Muhammad al-Hut al-Bayruti
died: 1277
prominence: 1
school: shafii
aliases:
  known-as:
    - محمد بن درويش الحوت
  kunya:
    - أبو عبد الرحمن
ids:
  shamela: 1673
  openiti: 1277IbnDarwishHut
  tdv: muhammed-el-hut
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
