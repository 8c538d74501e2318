id: muhammad-ibrahim-salim
name:
  ar: محمد إبراهيم سالم
  en: Muhammad Ibrahim Salim
died: 1430
prominence: 1
ids:
  shamela: 2488
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
