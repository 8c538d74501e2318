id: abd-al-aziz-ibn-faysal-al-rajihi
name:
  ar: عبد العزيز بن فيصل الراجحي
  en: Abd al-Aziz ibn Faysal al-Rajihi
prominence: 1
ids:
  shamela: 1311
review:
  status: model-labelled
