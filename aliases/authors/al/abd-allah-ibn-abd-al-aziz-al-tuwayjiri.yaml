id: abd-allah-ibn-abd-al-aziz-al-tuwayjiri
name:
  ar: عبد الله بن عبد العزيز التويجري
  en: Abd Allah ibn Abd al-Aziz al-Tuwayjiri
prominence: 1
ids:
  shamela: 600
review:
  status: model-labelled
