id: muhammad-ibrahim-barnawi
name:
  ar: محمد إبراهيم برناوي
  en: Muhammad Ibrahim Barnawi
prominence: 1
ids:
  shamela: 2154
review:
  status: model-labelled
