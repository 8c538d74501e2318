id: abu-ishaq-al-sarifini
name:
  ar: أبو إسحاق الصريفيني
  en: Abu Ishaq al-Sarifini
died: 641
prominence: 1
school: hanbali
aliases:
  full:
    - إبراهيم بن محمد بن الأزهر
  kunya:
    - أبو إسحاق
  laqab:
    - تقي الدين
  nisba:
    - الصريفيني
ids:
  shamela: 1448
  openiti: 0641Sarifini
  lc: n88607951
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
