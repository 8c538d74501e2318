id: muhammad-ibn-abd-al-aziz-al-qarawi
name:
  ar: محمد بن عبد العزيز القرعاوي
  en: Muhammad ibn Abd al-Aziz al-Qar'awi
prominence: 1
ids:
  shamela: 1414
review:
  status: model-labelled
