id: salim-ibn-abd-allah-al-khalaf
name:
  ar: سالم بن عبد الله الخلف
  en: Salim ibn Abd Allah al-Khalaf
prominence: 1
ids:
  shamela: 1495
review:
  status: model-labelled
