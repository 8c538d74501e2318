id: abd-allah-ibn-yahya-al-awbal
name:
  ar: عبد الله بن يحيى العوبل
  en: Abd Allah ibn Yahya al-Awbal
prominence: 1
ids:
  shamela: 587
review:
  status: model-labelled
