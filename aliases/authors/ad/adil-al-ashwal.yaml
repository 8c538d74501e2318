id: adil-al-ashwal
name:
  ar: عادل الأشول
  en: Adil al-Ashwal
prominence: 1
ids:
  shamela: 2070
review:
  status: model-labelled
