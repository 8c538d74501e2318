id: abd-allah-al-khatib
name:
  ar: عبد الله الخطيب
  en: Abd Allah al-Khatib
prominence: 1
ids:
  shamela: 2018
review:
  status: model-labelled
