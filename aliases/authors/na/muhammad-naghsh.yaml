id: muhammad-naghsh
name:
  ar: محمد نغش
  en: Muhammad Naghsh
prominence: 1
ids:
  shamela: 1817
review:
  status: model-labelled
