id: muhammad-ibn-abd-al-aziz-al-shayi
name:
  ar: محمد بن عبد العزيز الشايع
  en: Muhammad ibn Abd al-Aziz al-Shayi
prominence: 1
ids:
  shamela: 3060
review:
  status: model-labelled
