id: ibn-al-imrani
name:
  ar: ابن العمراني
  en: Ibn al-Imrani
died: 580
prominence: 1
aliases:
  full:
    - محمد بن علي بن محمد
ids:
  shamela: 1928
  openiti: 0580IbnCimrani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
