id: muhammad-ibn-abd-allah-bamusa
name:
  ar: محمد بن عبد الله باموسى
  en: Muhammad ibn Abd Allah Bamusa
prominence: 1
ids:
  shamela: 660
review:
  status: model-labelled
