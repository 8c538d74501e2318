id: ibn-al-sawwaq
name:
  ar: ابن السواق
  en: Ibn al-Sawwaq
died: 440
prominence: 1
aliases:
  full:
    - محمد بن محمد بن عثمان بن عمران
  kunya:
    - أبو منصور
  laqab:
    - البندار
ids:
  shamela: 2210
  openiti: 0440IbnMuhammadSawwaq
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
