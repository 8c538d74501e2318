id: muhammad-ibn-abd-al-aziz-al-sudays
name:
  ar: محمد بن عبد العزيز السديس
  en: Muhammad ibn Abd al-Aziz al-Sudays
prominence: 1
ids:
  shamela: 1606
review:
  status: model-labelled
