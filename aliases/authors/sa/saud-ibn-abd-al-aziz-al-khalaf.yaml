id: saud-ibn-abd-al-aziz-al-khalaf
name:
  ar: سعود بن عبد العزيز الخلف
  en: Sa'ud ibn Abd al-Aziz al-Khalaf
prominence: 1
ids:
  shamela: 1060
review:
  status: model-labelled
