id: abd-al-karim-jarad
name:
  ar: عبد الكريم جراد
  en: Abd al-Karim Jarad
prominence: 1
ids:
  shamela: 1714
review:
  status: model-labelled
