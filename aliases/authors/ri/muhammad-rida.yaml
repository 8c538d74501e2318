id: muhammad-rida
name:
  ar: محمد رضا
  en: Muhammad Rida
died: 1369
prominence: 1
regions:
  - egypt
ids:
  shamela: 665
  openiti: 1369MuhammadRida
note: Egyptian librarian and biographer, not Muhammad Rashid Rida.
sources:
  - work: kahhala
    at: 9/312
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
