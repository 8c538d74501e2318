id: salih-ibn-ahmad-rida
name:
  ar: صالح بن أحمد رضا
  en: Salih ibn Ahmad Rida
prominence: 1
ids:
  shamela: 2047
review:
  status: model-labelled
