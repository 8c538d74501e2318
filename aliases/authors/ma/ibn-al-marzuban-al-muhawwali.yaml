id: ibn-al-marzuban-al-muhawwali
name:
  ar: ابن المرزبان المحولي
  en: Ibn al-Marzuban al-Muhawwali
died: 309
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن خلف بن المرزبان بن بسام
  kunya:
    - أبو بكر
  nisba:
    - المحولي
ids:
  shamela: 257
  openiti: 0309IbnMarzuban
sources:
  - work: kahhala
    at: 9/285
    for:
      - name
      - died
  - work: hadiyya
    at: 2/26
    for:
      - name
      - died
  - work: zirikli
    at: ابن المرزبان المحولي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
