id: abd-allah-ibn-ibrahim-al-zahim
name:
  ar: عبد الله بن إبراهيم الزاحم
  en: Abd Allah ibn Ibrahim al-Zahim
prominence: 1
ids:
  shamela: 1602
review:
  status: model-labelled
