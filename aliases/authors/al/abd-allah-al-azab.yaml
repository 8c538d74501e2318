id: abd-allah-al-azab
name:
  ar: عبد الله العزب
  en: Abd Allah al-Azab
prominence: 1
ids:
  shamela: 3059
review:
  status: model-labelled
