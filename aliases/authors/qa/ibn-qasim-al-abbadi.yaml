id: ibn-qasim-al-abbadi
name:
  ar: ابن قاسم العبادي
  en: Ibn Qasim al-Abbadi
died: 992
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن قاسم
  laqab:
    - شهاب الدين
  nisba:
    - العبادي
ids:
  shamela: 203
  openiti: 0992IbnQasimCibadi
  tdv: abbadi-ibn-kasim
sources:
  - work: kahhala
    at: 2/48
    for:
      - name
      - school
    says:
      died: 994
  - work: hadiyya
    at: 1/149
    for:
      - name
      - school
    says:
      died: 994
  - work: tdv
    at: abbadi-ibn-kasim
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
