id: abd-al-aziz-ibn-umar-al-rubayan
name:
  ar: عبد العزيز بن عمر الربيعان
  en: Abd al-Aziz ibn Umar al-Rubay'an
prominence: 1
ids:
  shamela: 2179
review:
  status: model-labelled
