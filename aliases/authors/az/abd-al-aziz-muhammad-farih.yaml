id: abd-al-aziz-muhammad-farih
name:
  ar: عبد العزيز محمد فارح
  en: Abd al-Aziz Muhammad Farih
prominence: 1
ids:
  shamela: 1576
review:
  status: model-labelled
