id: abd-al-salam-ibn-salih-al-jar-allah
name:
  ar: عبد السلام بن صالح الجار الله
  en: Abd al-Salam ibn Salih al-Jar Allah
prominence: 1
ids:
  shamela: 2996
review:
  status: model-labelled
