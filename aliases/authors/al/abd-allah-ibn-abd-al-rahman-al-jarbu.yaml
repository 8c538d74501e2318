id: abd-allah-ibn-abd-al-rahman-al-jarbu
name:
  ar: عبد الله بن عبد الرحمن الجربوع
  en: Abd Allah ibn Abd al-Rahman al-Jarbu
prominence: 1
ids:
  shamela: 1059
review:
  status: model-labelled
