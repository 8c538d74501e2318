id: abd-al-aziz-al-rajihi
name:
  ar: عبد العزيز الراجحي
  en: Abd al-Aziz al-Rajihi
prominence: 2
aliases:
  full:
    - عبد العزيز بن عبد الله
  nisba:
    - الراجحي
ids:
  shamela: 63
review:
  status: model-labelled
