id: ibn-zakur
name:
  ar: ابن زاكور
  en: Ibn Zakur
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
