id: muhammad-asad-talas
name:
  ar: محمد أسعد طلس
  en: Muhammad As'ad Talas
  translit: Muḥammad Asʻad Ṭalas
died: 1379
prominence: 2
fields:
  - historian
regions:
  - syria
ids:
  openiti: 1379MuhammadAscadTalas
sources:
  - work: kahhala
    at: 9/48
    for:
      - name
      - died
  - work: openiti
    at: 1379MuhammadAscadTalas
    for:
      - name
      - died
review:
  status: model-labelled
