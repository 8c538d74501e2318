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
  - work: kahhala
    at: 10/202
    for:
      - name
      - died
  - work: zirikli
    at: الأنصاري
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "6046"
    for:
      - name
      - died
  - work: tdv
    at: muhammed-b-abdullah-el-ensari
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
