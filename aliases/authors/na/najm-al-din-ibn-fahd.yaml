id: najm-al-din-ibn-fahd
name:
  ar: نجم الدين ابن فهد
  en: Najm al-Din Ibn Fahd
born: 812
died: 885
prominence: 2
regions:
  - hijaz
aliases:
  known-as:
    - النجم ابن فهد المكي
  full:
    - عمر بن محمد
ids:
  shamela: 2831
  tdv: ibn-fehd-necmeddin
sources:
  - work: kahhala
    at: 7/318
    for:
      - born
      - died
  - work: hadiyya
    at: 1/794
    for:
      - name
      - died
  - work: tdv
    at: ibn-fehd-necmeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
