id: abd-al-rahman-al-sunaydi
name:
  ar: عبد الرحمن السنيدي
  en: Abd al-Rahman al-Sunaydi
prominence: 1
ids:
  shamela: 1019
review:
  status: model-labelled
