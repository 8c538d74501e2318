id: ahmad-ibn-sulayman-ibn-ayyub
name:
  ar: أحمد بن سليمان بن أيوب
  en: Ahmad ibn Sulayman ibn Ayyub
prominence: 1
ids:
  shamela: 3140
review:
  status: model-labelled
