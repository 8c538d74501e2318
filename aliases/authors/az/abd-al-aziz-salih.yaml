id: abd-al-aziz-salih
name:
  ar: عبد العزيز صالح
  en: Abd al-Aziz Salih
prominence: 1
regions:
  - egypt
ids:
  shamela: 2046
review:
  status: model-labelled
