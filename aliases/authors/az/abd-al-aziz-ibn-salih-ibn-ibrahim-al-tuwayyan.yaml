id: abd-al-aziz-ibn-salih-ibn-ibrahim-al-tuwayyan
name:
  ar: عبد العزيز بن صالح بن إبراهيم الطويان
  en: Abd al-Aziz ibn Salih ibn Ibrahim al-Tuwayyan
prominence: 1
ids:
  shamela: 1477
review:
  status: model-labelled
