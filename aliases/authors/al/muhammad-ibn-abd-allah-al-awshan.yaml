id: muhammad-ibn-abd-allah-al-awshan
name:
  ar: محمد بن عبد الله العوشن
  en: Muhammad ibn Abd Allah al-Awshan
prominence: 1
ids:
  shamela: 2580
review:
  status: model-labelled
