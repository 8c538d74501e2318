id: ahmad-ibn-ibrahim-ibn-abi-al-aynayn
name:
  ar: أحمد بن إبراهيم بن أبي العينين
  en: Ahmad ibn Ibrahim ibn Abi al-Aynayn
prominence: 1
ids:
  shamela: 2565
review:
  status: model-labelled
