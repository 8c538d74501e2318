id: abd-al-jawad-khalaf
name:
  ar: عبد الجواد خلف
  en: Abd al-Jawad Khalaf
prominence: 1
ids:
  shamela: 2502
review:
  status: model-labelled
