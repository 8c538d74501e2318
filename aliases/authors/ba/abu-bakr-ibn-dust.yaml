id: abu-bakr-ibn-dust
name:
  ar: أبو بكر ابن دوست
  en: Abu Bakr Ibn Dust
died: 381
prominence: 1
aliases:
  full:
    - محمد بن يوسف بن محمد بن دوست
  kunya:
    - أبو بكر
  nisba:
    - العلاف
ids:
  shamela: 2198
  openiti: 0381IbnYusufCallaf
sources:
  - work: zirikli
    at: ابن دوست
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
