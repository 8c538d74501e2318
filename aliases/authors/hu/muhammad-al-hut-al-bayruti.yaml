id: muhammad-al-hut-al-bayruti
name:
  ar: محمد الحوت البيروتي
  en: Muhammad al-Hut al-Bayruti
born: 1209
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
  - work: kahhala
    at: 9/299
    for:
      - name
      - born
    says:
      died: 1276
  - work: hadiyya
    at: 2/377
    for:
      - name
      - born
    says:
      died: 1276
  - work: tdv
    at: muhammed-el-hut
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
