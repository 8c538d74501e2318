id: muhammad-ibn-ali-al-rahbi
name:
  ar: محمد بن علي الرحبي
  en: Muhammad ibn Ali al-Rahbi
died: 577
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
