id: abd-al-aziz-ibn-muhammad-al-abd-al-latif
name:
  ar: عبد العزيز بن محمد آل عبد اللطيف
  en: Abd al-Aziz ibn Muhammad Al Abd al-Latif
prominence: 1
ids:
  shamela: 149
review:
  status: model-labelled
