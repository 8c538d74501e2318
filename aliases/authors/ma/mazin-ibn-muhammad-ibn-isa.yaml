id: mazin-ibn-muhammad-ibn-isa
name:
  ar: مازن بن محمد بن عيسى
  en: Mazin ibn Muhammad ibn Isa
prominence: 1
ids:
  shamela: 3105
review:
  status: model-labelled
