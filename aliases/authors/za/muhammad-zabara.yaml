id: muhammad-zabara
name:
  ar: محمد زبارة
  en: Muhammad Zabara
died: 1381
prominence: 2
regions:
  - yemen
aliases:
  full:
    - محمد بن محمد بن يحيى
  nisba:
    - الحسني
    - الصنعاني
ids:
  shamela: 1737
  openiti: 1381MuhammadSancani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
