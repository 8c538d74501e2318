id: ahmad-al-jabiri
name:
  ar: أحمد الجابري
  en: Ahmad al-Jabiri
prominence: 1
ids:
  shamela: 3094
review:
  status: model-labelled
