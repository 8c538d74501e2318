id: adil-al-abd-al-jabbar
name:
  ar: عادل العبد الجبار
  en: Adil al-Abd al-Jabbar
prominence: 1
ids:
  shamela: 1432
review:
  status: model-labelled
