id: muhammad-ibn-malik-al-hammadi
name:
  ar: محمد بن مالك الحمادي
  en: Muhammad ibn Malik al-Hammadi
died: about 470
prominence: 2
regions:
  - yemen
aliases:
  full:
    - محمد بن مالك بن أبي الفضائل
  kunya:
    - أبو عبد الله
  nisba:
    - الحمادي
    - اليماني
ids:
  shamela: 2485
  openiti: 0470IbnMalikYamani
  tdv: ibn-malik-el-hammadi
sources:
  - work: tdv
    at: ibn-malik-el-hammadi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
