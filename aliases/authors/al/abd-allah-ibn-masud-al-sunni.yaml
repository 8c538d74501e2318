id: abd-allah-ibn-masud-al-sunni
name:
  ar: عبد الله بن مسعود السني
  en: Abd Allah ibn Mas'ud al-Sunni
prominence: 1
ids:
  shamela: 2536
note: A modern writer, not the Companion Ibn Mas'ud.
review:
  status: model-labelled
