id: ahmad-al-zuman
name:
  ar: أحمد الزومان
  en: Ahmad al-Zuman
prominence: 1
ids:
  shamela: 2674
review:
  status: model-labelled
