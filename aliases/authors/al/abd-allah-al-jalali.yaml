id: abd-allah-al-jalali
name:
  ar: عبد الله الجلالي
  en: Abd Allah al-Jalali
prominence: 1
ids:
  shamela: 1039
review:
  status: model-labelled
