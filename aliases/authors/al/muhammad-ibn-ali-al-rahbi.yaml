id: muhammad-ibn-ali-al-rahbi
name:
  ar: محمد بن علي الرحبي
  en: Muhammad ibn Ali al-Rahbi
born: 497
died: 577
prominence: 2
school: shafii
aliases:
  known-as:
    - الرحبي
    - ابن المتقنة
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - موفق الدين
  nisba:
    - الرحبي
    - الشافعي
ids:
  shamela: 1051
  openiti: 0577IbnMutafannina
  tdv: rahbi
sources:
  - work: kahhala
    at: 11/47
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: محمد بن علي الرحبي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: rahbi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
