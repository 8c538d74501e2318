id: abd-al-aziz-al-idan
name:
  ar: عبد العزيز العيدان
  en: Abd al-Aziz al-Idan
prominence: 1
ids:
  shamela: 2987
review:
  status: model-labelled
