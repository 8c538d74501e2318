id: ahmad-ibrahim-al-sharif
name:
  ar: أحمد إبراهيم الشريف
  en: Ahmad Ibrahim al-Sharif
prominence: 1
ids:
  shamela: 1021
review:
  status: model-labelled
