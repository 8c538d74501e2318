id: abd-allah-ibn-salih-al-muhsin
name:
  ar: عبد الله بن صالح المحسن
  en: Abd Allah ibn Salih al-Muhsin
prominence: 1
ids:
  shamela: 2073
review:
  status: model-labelled
