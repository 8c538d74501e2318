id: abd-al-aziz-ibn-abd-allah-al-buraydi
name:
  ar: عبد العزيز بن عبد الله البريدي
  en: Abd al-Aziz ibn Abd Allah al-Buraydi
prominence: 1
ids:
  shamela: 1045
review:
  status: model-labelled
