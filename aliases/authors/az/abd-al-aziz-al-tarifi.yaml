id: abd-al-aziz-al-tarifi
name:
  ar: عبد العزيز الطريفي
  en: Abd al-Aziz al-Tarifi
prominence: 2
regions:
  - najd
aliases:
  full:
    - عبد العزيز بن مرزوق
  nisba:
    - الطريفي
ids:
  shamela: 494
review:
  status: model-labelled
