id: afif-al-din-al-tilimsani
name:
  ar: عفيف الدين التلمساني
  en: Afif al-Din al-Tilimsani
died: 690
prominence: 2
regions:
  - syria
aliases:
  full:
    - سليمان بن علي
ids:
  tdv: tilimsani-afifuddin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
