id: muhammad-abd-al-rahman-shumayla-al-ahdal
name:
  ar: محمد عبد الرحمن شميلة الأهدل
  en: Muhammad Abd al-Rahman Shumayla al-Ahdal
prominence: 1
ids:
  shamela: 2121
review:
  status: model-labelled
