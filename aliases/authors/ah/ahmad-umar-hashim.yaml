id: ahmad-umar-hashim
name:
  ar: أحمد عمر هاشم
  en: Ahmad Umar Hashim
prominence: 2
regions:
  - egypt
ids:
  shamela: 1586
review:
  status: model-labelled
