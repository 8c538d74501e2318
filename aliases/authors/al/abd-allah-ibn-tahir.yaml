id: abd-allah-ibn-tahir
name:
  ar: عبد الله بن طاهر
  en: Abd Allah ibn Tahir
prominence: 1
ids:
  shamela: 2733
note: A modern writer on law, not the Tahirid governor.
review:
  status: model-labelled
