id: ibn-hamil
name:
  ar: ابن هامل
  en: Ibn Hamil
died: 671
prominence: 1
school: hanbali
aliases:
  full:
    - محمد بن عبد المنعم بن عمار بن هامل
  nisba:
    - الحراني
ids:
  shamela: 1865
  openiti: 0671IbnCabdMuncimHanbaliHarrani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
