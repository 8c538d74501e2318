id: muhammad-mabad
name:
  ar: محمد معبد
  en: Muhammad Ma'bad
died: 1430
prominence: 1
ids:
  shamela: 2458
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
