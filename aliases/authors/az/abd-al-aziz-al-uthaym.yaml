id: abd-al-aziz-al-uthaym
name:
  ar: عبد العزيز العثيم
  en: Abd al-Aziz al-Uthaym
prominence: 1
ids:
  shamela: 2091
review:
  status: model-labelled
