id: muhammad-ibn-lutfi-al-sabbagh
name:
  ar: محمد بن لطفي الصباغ
  en: Muhammad ibn Lutfi al-Sabbagh
died: 1439
prominence: 2
ids:
  shamela: 2287
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
