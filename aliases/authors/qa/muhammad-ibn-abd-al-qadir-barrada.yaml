id: muhammad-ibn-abd-al-qadir-barrada
name:
  ar: محمد بن عبد القادر برادة
  en: Muhammad ibn Abd al-Qadir Barrada
prominence: 1
ids:
  shamela: 1557
review:
  status: model-labelled
