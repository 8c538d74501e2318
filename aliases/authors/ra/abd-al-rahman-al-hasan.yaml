id: abd-al-rahman-al-hasan
name:
  ar: عبد الرحمن الحسن
  en: Abd al-Rahman al-Hasan
prominence: 1
ids:
  shamela: 3176
review:
  status: model-labelled
