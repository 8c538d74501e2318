id: abu-ishaq-al-muzakki
name:
  ar: أبو إسحاق المزكي
  en: Abu Ishaq al-Muzakki
born: 295
died: 362
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن محمد بن يحيى بن سختويه
  kunya:
    - أبو إسحاق
  nisba:
    - النيسابوري
ids:
  shamela: 1898
  openiti: 0362IbnMuhammadMuzakki
sources:
  - work: kahhala
    at: 1/110
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
