id: ahmad-al-qadi
name:
  ar: أحمد القاضي
  en: Ahmad al-Qadi
prominence: 1
ids:
  shamela: 2853
review:
  status: model-labelled
