id: abd-al-rashid-abd-al-aziz-salim
name:
  ar: عبد الرشيد عبد العزيز سالم
  en: Abd al-Rashid Abd al-Aziz Salim
prominence: 1
ids:
  shamela: 2003
review:
  status: model-labelled
