id: abd-allah-al-maymuni
name:
  ar: عبد الله الميموني
  en: Abd Allah al-Maymuni
prominence: 1
ids:
  shamela: 2312
review:
  status: model-labelled
