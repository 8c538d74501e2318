id: abd-allah-al-mawsili
name:
  ar: عبد الله الموصلي
  en: Abd Allah al-Mawsili
prominence: 1
ids:
  shamela: 1519
review:
  status: model-labelled
