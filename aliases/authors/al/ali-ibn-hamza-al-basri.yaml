id: ali-ibn-hamza-al-basri
name:
  ar: علي بن حمزة البصري
  en: Ali ibn Hamza al-Basri
died: 375
prominence: 1
aliases:
  full:
    - علي بن حمزة
  kunya:
    - أبو القاسم
  nisba:
    - البصري
ids:
  shamela: 899
  openiti: 0375IbnHamzaBasri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
