id: muhammad-al-ammari
name:
  ar: محمد العماري
  en: Muhammad al-Ammari
prominence: 1
aliases:
  nisba:
    - العماري
ids:
  shamela: 2295
review:
  status: model-labelled
