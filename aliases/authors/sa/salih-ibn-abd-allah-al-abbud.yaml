id: salih-ibn-abd-allah-al-abbud
name:
  ar: صالح بن عبد الله العبود
  en: Salih ibn Abd Allah al-Abbud
prominence: 1
ids:
  shamela: 1483
review:
  status: model-labelled
