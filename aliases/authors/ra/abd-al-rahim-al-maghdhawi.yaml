id: abd-al-rahim-al-maghdhawi
name:
  ar: عبد الرحيم المغذوي
  en: Abd al-Rahim al-Maghdhawi
prominence: 1
ids:
  shamela: 927
review:
  status: model-labelled
