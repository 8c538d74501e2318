id: abd-allah-ibn-jawran-al-khudayr
name:
  ar: عبد الله بن جوران الخضير
  en: Abd Allah ibn Jawran al-Khudayr
prominence: 1
ids:
  shamela: 3133
review:
  status: model-labelled
