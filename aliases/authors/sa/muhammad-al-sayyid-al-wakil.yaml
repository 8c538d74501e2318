id: muhammad-al-sayyid-al-wakil
name:
  ar: محمد السيد الوكيل
  en: Muhammad al-Sayyid al-Wakil
prominence: 1
ids:
  shamela: 2156
review:
  status: model-labelled
