id: abd-al-rahman-al-harfi
name:
  ar: عبد الرحمن الهرفي
  en: Abd al-Rahman al-Harfi
prominence: 1
ids:
  shamela: 955
review:
  status: model-labelled
