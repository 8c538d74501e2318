id: sulayman-ibn-hamad-al-awda
name:
  ar: سليمان بن حمد العودة
  en: Sulayman ibn Hamad al-Awda
prominence: 1
ids:
  shamela: 1588
review:
  status: model-labelled
