id: afif-al-din-al-tilimsani
name:
  ar: عفيف الدين التلمساني
  en: Afif al-Din al-Tilimsani
born: 610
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
  - work: kahhala
    at: 4/270
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/400
    for:
      - name
      - born
      - died
  - work: tdv
    at: tilimsani-afifuddin
    for:
      - name
      - died
review:
  status: model-labelled
