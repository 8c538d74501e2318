id: abd-allah-al-ashshi
name:
  ar: عبد الله العشي
  en: Abd Allah al-Ashshi
prominence: 1
ids:
  shamela: 1799
review:
  status: model-labelled
