id: said-hawwa
name:
  ar: سعيد حوى
  en: Sa'id Hawwa
died: 1409
prominence: 3
aliases:
  full:
    - سعيد بن محمد ديب حوى
ids:
  shamela: 2835
review:
  status: model-labelled
