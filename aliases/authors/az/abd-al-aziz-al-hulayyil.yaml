id: abd-al-aziz-al-hulayyil
name:
  ar: عبد العزيز الهليل
  en: Abd al-Aziz al-Hulayyil
prominence: 1
ids:
  shamela: 1537
review:
  status: model-labelled
