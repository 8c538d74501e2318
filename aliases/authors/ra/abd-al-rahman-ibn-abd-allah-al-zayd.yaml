id: abd-al-rahman-ibn-abd-allah-al-zayd
name:
  ar: عبد الرحمن بن عبد الله الزيد
  en: Abd al-Rahman ibn Abd Allah al-Zayd
prominence: 1
ids:
  shamela: 2103
review:
  status: model-labelled
