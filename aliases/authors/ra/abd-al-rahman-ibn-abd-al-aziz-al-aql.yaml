id: abd-al-rahman-ibn-abd-al-aziz-al-aql
name:
  ar: عبد الرحمن بن عبد العزيز العقل
  en: Abd al-Rahman ibn Abd al-Aziz al-Aql
prominence: 1
ids:
  shamela: 2973
review:
  status: model-labelled
