id: muhammad-ibn-farid-zaryuh
name:
  ar: محمد بن فريد زريوح
  en: Muhammad ibn Farid Zaryuh
prominence: 1
ids:
  shamela: 3089
review:
  status: model-labelled
