id: abd-allah-ibn-ibrahim-al-luhaydan
name:
  ar: عبد الله بن إبراهيم اللحيدان
  en: Abd Allah ibn Ibrahim al-Luhaydan
prominence: 1
ids:
  shamela: 386
review:
  status: model-labelled
