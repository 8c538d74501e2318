id: abd-al-rahman-ibn-abd-allah-al-salih
name:
  ar: عبد الرحمن بن عبد الله الصالح
  en: Abd al-Rahman ibn Abd Allah al-Salih
prominence: 1
ids:
  shamela: 167
review:
  status: model-labelled
