id: abd-allah-al-mutawwa
name:
  ar: عبد الله المطوع
  en: Abd Allah al-Mutawwa
prominence: 1
ids:
  shamela: 2017
review:
  status: model-labelled
