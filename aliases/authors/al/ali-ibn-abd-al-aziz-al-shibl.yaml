id: ali-ibn-abd-al-aziz-al-shibl
name:
  ar: علي بن عبد العزيز الشبل
  en: Ali ibn Abd al-Aziz al-Shibl
prominence: 1
ids:
  shamela: 188
review:
  status: model-labelled
