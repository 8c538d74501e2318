id: abd-allah-ibn-sulayman-al-namla
name:
  ar: عبد الله بن سليمان النملة
  en: Abd Allah ibn Sulayman al-Namla
prominence: 1
ids:
  shamela: 1597
review:
  status: model-labelled
