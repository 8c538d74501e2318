id: muhammad-ibn-awda-al-saawi
name:
  ar: محمد بن عودة السعوي
  en: Muhammad ibn Awda al-Sa'awi
prominence: 1
ids:
  shamela: 157
review:
  status: model-labelled
