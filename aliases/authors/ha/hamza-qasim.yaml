id: hamza-qasim
name:
  ar: حمزة قاسم
  en: Hamza Qasim
died: 1431
prominence: 1
ids:
  shamela: 1413
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
