id: abd-al-aziz-al-sadhan
name:
  ar: عبد العزيز السدحان
  en: Abd al-Aziz al-Sadhan
prominence: 1
aliases:
  nisba:
    - السدحان
ids:
  shamela: 1579
review:
  status: model-labelled
