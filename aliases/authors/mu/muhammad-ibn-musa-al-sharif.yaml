id: muhammad-ibn-musa-al-sharif
name:
  ar: محمد بن موسى الشريف
  en: Muhammad ibn Musa al-Sharif
prominence: 1
ids:
  shamela: 1531
review:
  status: model-labelled
