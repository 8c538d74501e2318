id: rida-ahmad-samadi
name:
  ar: رضا أحمد صمدي
  en: Rida Ahmad Samadi
prominence: 1
ids:
  shamela: 1086
review:
  status: model-labelled
