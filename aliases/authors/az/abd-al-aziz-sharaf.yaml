id: abd-al-aziz-sharaf
name:
  ar: عبد العزيز شرف
  en: Abd al-Aziz Sharaf
prominence: 1
ids:
  shamela: 2001
review:
  status: model-labelled
