id: ahmad-farid
name:
  ar: أحمد فريد
  en: Ahmad Farid
prominence: 1
regions:
  - egypt
ids:
  shamela: 1094
review:
  status: model-labelled
