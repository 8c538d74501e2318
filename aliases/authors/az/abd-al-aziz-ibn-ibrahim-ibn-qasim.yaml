id: abd-al-aziz-ibn-ibrahim-ibn-qasim
name:
  ar: عبد العزيز بن إبراهيم بن قاسم
  en: Abd al-Aziz ibn Ibrahim ibn Qasim
prominence: 1
ids:
  shamela: 319
review:
  status: model-labelled
