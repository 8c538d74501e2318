id: muhammad-bashir-al-sahsawani
name:
  ar: محمد بشير السهسواني
  en: Muhammad Bashir al-Sahsawani
born: 1250
died: 1326
prominence: 1
regions:
  - south-asia
aliases:
  full:
    - محمد بشير بن محمد بدر الدين
ids:
  shamela: 1481
  openiti: 1326IbnMuhammadHindiSahsayani
sources:
  - work: kahhala
    at: 9/103
    for:
      - name
      - born
      - died
  - work: zirikli
    at: محمد بشير السهسواني
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
