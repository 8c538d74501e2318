id: isam-musa-hadi
name:
  ar: عصام موسى هادي
  en: Isam Musa Hadi
prominence: 1
ids:
  shamela: 1518
review:
  status: model-labelled
