id: muhammad-ibn-matar-al-zahrani
name:
  ar: محمد بن مطر الزهراني
  en: Muhammad ibn Matar al-Zahrani
died: 1427
prominence: 1
ids:
  shamela: 1128
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
