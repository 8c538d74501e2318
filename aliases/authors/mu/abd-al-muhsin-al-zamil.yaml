id: abd-al-muhsin-al-zamil
name:
  ar: عبد المحسن الزامل
  en: Abd al-Muhsin al-Zamil
prominence: 1
ids:
  shamela: 2795
review:
  status: model-labelled
