id: sulayman-ibn-salih-al-thunayyan
name:
  ar: سليمان بن صالح الثنيان
  en: Sulayman ibn Salih al-Thunayyan
prominence: 1
ids:
  shamela: 1489
review:
  status: model-labelled
