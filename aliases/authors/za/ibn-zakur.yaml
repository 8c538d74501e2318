id: ibn-zakur
name:
  ar: ابن زاكور
  en: Ibn Zakur
born: 1075
died: 1120
prominence: 2
regions:
  - morocco
aliases:
  full:
    - محمد بن قاسم بن محمد بن عبد الواحد
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  shamela: 1234
  openiti: 1120IbnQasimIbnZakurFasi
  tdv: ibn-zakur
sources:
  - work: kahhala
    at: 11/145
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-zakur
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
