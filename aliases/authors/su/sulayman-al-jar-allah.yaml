id: sulayman-al-jar-allah
name:
  ar: سليمان الجار الله
  en: Sulayman al-Jar Allah
prominence: 1
ids:
  shamela: 1543
review:
  status: model-labelled
