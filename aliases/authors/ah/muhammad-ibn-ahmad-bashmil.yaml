id: muhammad-ibn-ahmad-bashmil
name:
  ar: محمد بن أحمد باشميل
  en: Muhammad ibn Ahmad Bashmil
died: 1426
prominence: 1
ids:
  shamela: 161
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
