id: ahmad-hutayba
name:
  ar: أحمد حطيبة
  en: Ahmad Hutayba
prominence: 1
regions:
  - egypt
ids:
  shamela: 2333
review:
  status: model-labelled
