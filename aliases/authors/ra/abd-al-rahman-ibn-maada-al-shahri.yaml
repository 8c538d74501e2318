id: abd-al-rahman-ibn-maada-al-shahri
name:
  ar: عبد الرحمن بن معاضة الشهري
  en: Abd al-Rahman ibn Ma'ada al-Shahri
prominence: 1
aliases:
  nisba:
    - الشهري
ids:
  shamela: 2995
review:
  status: model-labelled
