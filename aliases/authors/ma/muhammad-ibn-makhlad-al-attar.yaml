id: muhammad-ibn-makhlad-al-attar
name:
  ar: محمد بن مخلد العطار
  en: Muhammad ibn Makhlad al-Attar
born: 233
died: 331
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن مخلد بن حفص
  kunya:
    - أبو عبد الله
  nisba:
    - العطار
    - الدوري
    - البغدادي
ids:
  shamela: 390
  openiti: 0331IbnMukhalladCattar
  tdv: ibn-mahled-el-attar
sources:
  - work: kahhala
    at: 12/9
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/36
    for:
      - born
      - died
  - work: zirikli
    at: العطار
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-mahled-el-attar
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
