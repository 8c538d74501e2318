id: abbas-al-qurashi
name:
  ar: عباس القرشي
  en: Abbas al-Qurashi
died: 1299
prominence: 1
aliases:
  full:
    - عباس بن محمد بن مسعود
  nisba:
    - النجفي
ids:
  shamela: 860
  openiti: 1299IbnMuhammadNajafiQurashi
sources:
  - work: kahhala
    at: 5/64
    for:
      - name
    says:
      died: alive in 1295
  - work: shamela
    for:
      - died
review:
  status: model-labelled
