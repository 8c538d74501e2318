id: muhammad-ibn-abd-al-aziz-al-musnid
name:
  ar: محمد بن عبد العزيز المسند
  en: Muhammad ibn Abd al-Aziz al-Musnid
prominence: 1
ids:
  shamela: 1850
review:
  status: model-labelled
