id: abd-al-ilah-ibn-abd-allah-ibn-ali-jabir
name:
  ar: عبد الإله بن عبد الله بن علي جابر
  en: Abd al-Ilah ibn Abd Allah ibn Ali Jabir
prominence: 1
ids:
  shamela: 3055
review:
  status: model-labelled
