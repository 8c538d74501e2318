id: abd-allah-al-furayh
name:
  ar: عبد الله الفريح
  en: Abd Allah al-Furayh
prominence: 1
ids:
  shamela: 1974
review:
  status: model-labelled
