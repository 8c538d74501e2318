id: ahmad-ibn-abd-al-aziz-al-husayyin
name:
  ar: أحمد بن عبد العزيز الحصين
  en: Ahmad ibn Abd al-Aziz al-Husayyin
prominence: 1
ids:
  shamela: 1560
review:
  status: model-labelled
