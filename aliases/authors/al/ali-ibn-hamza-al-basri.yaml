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
  - work: kahhala
    at: 7/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/682
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
