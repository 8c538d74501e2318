id: abd-al-aziz-muhammad-azzam
name:
  ar: عبد العزيز محمد عزام
  en: Abd al-Aziz Muhammad Azzam
prominence: 1
ids:
  shamela: 1970
review:
  status: model-labelled
