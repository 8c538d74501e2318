id: muhammad-ibn-abd-allah-al-ansari
name:
  ar: محمد بن عبد الله الأنصاري
  en: Muhammad ibn Abd Allah al-Ansari
born: 118
died: 215
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن المثنى بن عبد الله بن أنس بن مالك
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - البصري
ids:
  shamela: 383
  openiti: 0215IbnCabdAllahAnsari
  tdv: muhammed-b-abdullah-el-ensari
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
