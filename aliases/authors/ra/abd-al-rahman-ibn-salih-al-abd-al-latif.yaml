id: abd-al-rahman-ibn-salih-al-abd-al-latif
name:
  ar: عبد الرحمن بن صالح العبد اللطيف
  en: Abd al-Rahman ibn Salih al-Abd al-Latif
prominence: 1
ids:
  shamela: 1008
review:
  status: model-labelled
