id: abd-al-rahman-abd-al-muhsin-al-ansari
name:
  ar: عبد الرحمن عبد المحسن الأنصاري
  en: Abd al-Rahman Abd al-Muhsin al-Ansari
prominence: 1
ids:
  shamela: 2173
review:
  status: model-labelled
