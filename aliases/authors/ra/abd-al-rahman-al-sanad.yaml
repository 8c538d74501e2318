id: abd-al-rahman-al-sanad
name:
  ar: عبد الرحمن السند
  en: Abd al-Rahman al-Sanad
prominence: 1
ids:
  shamela: 1804
review:
  status: model-labelled
