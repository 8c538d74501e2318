id: ahmad-ibn-yusuf-al-ahdal
name:
  ar: أحمد بن يوسف الأهدل
  en: Ahmad ibn Yusuf al-Ahdal
prominence: 1
ids:
  shamela: 2555
review:
  status: model-labelled
