id: abd-al-aziz-ibn-abd-allah-al-juhani
name:
  ar: عبد العزيز بن عبد الله الجهني
  en: Abd al-Aziz ibn Abd Allah al-Juhani
prominence: 1
aliases:
  nisba:
    - الجهني
ids:
  shamela: 3043
review:
  status: model-labelled
