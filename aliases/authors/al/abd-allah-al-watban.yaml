id: abd-allah-al-watban
name:
  ar: عبد الله الوطبان
  en: Abd Allah al-Watban
prominence: 1
ids:
  shamela: 2307
review:
  status: model-labelled
