id: abd-al-aziz-al-rayyis
name:
  ar: عبد العزيز الريس
  en: Abd al-Aziz al-Rayyis
prominence: 1
ids:
  shamela: 3093
review:
  status: model-labelled
