id: muhammad-ibn-abd-allah-zarban-al-ghamidi
name:
  ar: محمد بن عبد الله زربان الغامدي
  en: Muhammad ibn Abd Allah Zarban al-Ghamidi
prominence: 1
aliases:
  nisba:
    - الغامدي
ids:
  shamela: 1553
review:
  status: model-labelled
