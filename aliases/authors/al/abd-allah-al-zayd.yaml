id: abd-allah-al-zayd
name:
  ar: عبد الله الزيد
  en: Abd Allah al-Zayd
prominence: 1
ids:
  shamela: 212
review:
  status: model-labelled
