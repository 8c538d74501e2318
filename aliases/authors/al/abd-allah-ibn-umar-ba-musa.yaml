id: abd-allah-ibn-umar-ba-musa
name:
  ar: عبد الله بن عمر با موسى
  en: Abd Allah ibn Umar Ba Musa
prominence: 1
ids:
  shamela: 1542
review:
  status: model-labelled
