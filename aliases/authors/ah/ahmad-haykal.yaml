id: ahmad-haykal
name:
  ar: أحمد هيكل
  en: Ahmad Haykal
died: 1427
prominence: 2
regions:
  - egypt
ids:
  shamela: 1972
review:
  status: model-labelled
