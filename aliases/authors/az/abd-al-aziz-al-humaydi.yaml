id: abd-al-aziz-al-humaydi
name:
  ar: عبد العزيز الحميدي
  en: Abd al-Aziz al-Humaydi
prominence: 1
ids:
  shamela: 609
review:
  status: model-labelled
