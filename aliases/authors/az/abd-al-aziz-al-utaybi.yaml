id: abd-al-aziz-al-utaybi
name:
  ar: عبد العزيز العتيبي
  en: Abd al-Aziz al-Utaybi
prominence: 1
aliases:
  nisba:
    - العتيبي
ids:
  shamela: 3161
review:
  status: model-labelled
