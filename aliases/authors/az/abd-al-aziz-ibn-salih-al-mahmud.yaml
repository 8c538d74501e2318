id: abd-al-aziz-ibn-salih-al-mahmud
name:
  ar: عبد العزيز بن صالح المحمود
  en: Abd al-Aziz ibn Salih al-Mahmud
prominence: 1
ids:
  shamela: 1636
review:
  status: model-labelled
