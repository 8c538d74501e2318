id: taqi-al-din-ibn-al-imam
name:
  ar: تقي الدين ابن الإمام
  en: Taqi al-Din Ibn al-Imam
born: 677
died: 745
prominence: 1
aliases:
  full:
    - محمد بن محمد بن علي بن همام
  kunya:
    - أبو الفتح
ids:
  shamela: 1751
  openiti: 0745IbnMuhammadTaqiDinIbnImam
sources:
  - work: kahhala
    at: 11/252
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/152
    for:
      - name
      - born
  - work: shamela
    for:
      - died
review:
  status: model-labelled
