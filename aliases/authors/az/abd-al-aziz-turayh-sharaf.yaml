id: abd-al-aziz-turayh-sharaf
name:
  ar: عبد العزيز طريح شرف
  en: Abd al-Aziz Turayh Sharaf
prominence: 1
ids:
  shamela: 1631
review:
  status: model-labelled
