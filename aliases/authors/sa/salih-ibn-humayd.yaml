id: salih-ibn-humayd
name:
  ar: صالح بن حميد
  en: Salih ibn Humayd
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - صالح بن عبد الله بن حميد
ids:
  shamela: 921
review:
  status: model-labelled
