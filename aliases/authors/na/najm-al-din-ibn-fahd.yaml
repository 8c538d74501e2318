id: najm-al-din-ibn-fahd
name:
  ar: نجم الدين ابن فهد
  en: Najm al-Din Ibn Fahd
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
