id: tawfiq-ibn-abd-al-aziz-al-sudayri
name:
  ar: توفيق بن عبد العزيز السديري
  en: Tawfiq ibn Abd al-Aziz al-Sudayri
prominence: 1
ids:
  shamela: 934
review:
  status: model-labelled
