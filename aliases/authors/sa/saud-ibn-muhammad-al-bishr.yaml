id: saud-ibn-muhammad-al-bishr
name:
  ar: سعود بن محمد البشر
  en: Sa'ud ibn Muhammad al-Bishr
prominence: 1
ids:
  shamela: 1511
review:
  status: model-labelled
