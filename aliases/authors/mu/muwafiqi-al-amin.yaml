id: muwafiqi-al-amin
name:
  ar: موافقي الأمين
  en: Muwafiqi al-Amin
prominence: 1
ids:
  shamela: 2951
review:
  status: model-labelled
