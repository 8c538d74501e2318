id: abd-allah-al-turayqi
name:
  ar: عبد الله الطريقي
  en: Abd Allah al-Turayqi
prominence: 1
ids:
  shamela: 610
review:
  status: model-labelled
