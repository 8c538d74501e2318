id: muhammad-bashir-al-sahsawani
name:
  ar: محمد بشير السهسواني
  en: Muhammad Bashir al-Sahsawani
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
