id: ibn-bazzaz-al-ardabili
name:
  ar: ابن بزاز الأردبيلي
  en: Ibn Bazzaz al-Ardabili
died: after 759
prominence: 2
fields:
  - sufi
  - historian
regions:
  - iran
aliases:
  full:
    - توكلي بن إسماعيل
ids:
  tdv: ibn-bezzaz
sources:
  - work: tdv
    at: ibn-bezzaz
    for:
      - name
review:
  status: model-labelled
