id: ahmad-ibn-nasir-al-tayyar
name:
  ar: أحمد بن ناصر الطيار
  en: Ahmad ibn Nasir al-Tayyar
prominence: 1
ids:
  shamela: 2754
review:
  status: model-labelled
