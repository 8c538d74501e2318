id: salih-al-maghamisi
name:
  ar: صالح المغامسي
  en: Salih al-Maghamisi
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - صالح بن عواد
  nisba:
    - المغامسي
ids:
  shamela: 2359
review:
  status: model-labelled
