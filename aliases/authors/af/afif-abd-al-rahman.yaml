id: afif-abd-al-rahman
name:
  ar: عفيف عبد الرحمن
  en: Afif Abd al-Rahman
prominence: 1
ids:
  shamela: 1998
review:
  status: model-labelled
