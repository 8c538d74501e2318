id: ahmad-ibn-muhammad-ibn-ahmad-al-qurashi
name:
  ar: أحمد بن محمد بن أحمد القرشي
  en: Ahmad ibn Muhammad ibn Ahmad al-Qurashi
prominence: 1
ids:
  shamela: 2178
review:
  status: model-labelled
