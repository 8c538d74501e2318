id: ahmad-ibn-abd-allah-al-amri
name:
  ar: أحمد بن عبد الله العمري
  en: Ahmad ibn Abd Allah al-Amri
prominence: 1
ids:
  shamela: 2096
review:
  status: model-labelled
