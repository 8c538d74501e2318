id: ahmad-umar-abu-shufa
name:
  ar: أحمد عمر أبو شوفة
  en: Ahmad Umar Abu Shufa
prominence: 1
ids:
  shamela: 2505
review:
  status: model-labelled
