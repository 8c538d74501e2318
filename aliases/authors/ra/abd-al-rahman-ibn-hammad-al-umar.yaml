id: abd-al-rahman-ibn-hammad-al-umar
name:
  ar: عبد الرحمن بن حماد آل عمر
  en: Abd al-Rahman ibn Hammad Al Umar
prominence: 1
ids:
  shamela: 155
review:
  status: model-labelled
