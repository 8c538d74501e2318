id: abd-al-rahman-ibn-yusuf-al-rahma
name:
  ar: عبد الرحمن بن يوسف الرحمة
  en: Abd al-Rahman ibn Yusuf al-Rahma
prominence: 1
ids:
  shamela: 933
review:
  status: model-labelled
