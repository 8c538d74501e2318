id: sulayman-al-ayid
name:
  ar: سليمان العايد
  en: Sulayman al-Ayid
prominence: 1
aliases:
  full:
    - سليمان بن إبراهيم بن محمد
ids:
  shamela: 958
review:
  status: model-labelled
