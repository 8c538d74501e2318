id: abd-al-rahman-ibn-abd-al-karim-al-zayd
name:
  ar: عبد الرحمن بن عبد الكريم الزيد
  en: Abd al-Rahman ibn Abd al-Karim al-Zayd
prominence: 1
ids:
  shamela: 2175
review:
  status: model-labelled
