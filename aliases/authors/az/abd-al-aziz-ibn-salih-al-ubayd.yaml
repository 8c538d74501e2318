id: abd-al-aziz-ibn-salih-al-ubayd
name:
  ar: عبد العزيز بن صالح العبيد
  en: Abd al-Aziz ibn Salih al-Ubayd
prominence: 1
ids:
  shamela: 2145
review:
  status: model-labelled
