id: abd-allah-ibn-fawzan-al-fawzan
name:
  ar: عبد الله بن فوزان الفوزان
  en: Abd Allah ibn Fawzan al-Fawzan
prominence: 1
ids:
  shamela: 2707
review:
  status: model-labelled
