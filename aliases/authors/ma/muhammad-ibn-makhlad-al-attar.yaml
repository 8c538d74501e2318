id: muhammad-ibn-makhlad-al-attar
name:
  ar: محمد بن مخلد العطار
  en: Muhammad ibn Makhlad al-Attar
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
