id: abu-madyan-al-fasi
name:
  ar: أبو مدين الفاسي
  en: Abu Madyan al-Fasi
died: after 1132
prominence: 1
regions:
  - morocco
aliases:
  full:
    - أبو مدين بن أحمد بن محمد بن عبد القادر
ids:
  shamela: 1390
  openiti: 1132IbnAhmadAbuMadyanFasi
sources:
  - work: kahhala
    at: 12/212
    for:
      - name
    says:
      died: alive in 1132
  - work: shamela
    for:
      - died
review:
  status: model-labelled
