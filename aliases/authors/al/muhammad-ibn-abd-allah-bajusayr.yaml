id: muhammad-ibn-abd-allah-bajusayr
name:
  ar: محمد بن عبد الله باجسير
  en: Muhammad ibn Abd Allah Bajusayr
prominence: 1
ids:
  shamela: 3116
review:
  status: model-labelled
