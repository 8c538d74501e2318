id: ahmad-abu-al-wafa
name:
  ar: أحمد أبو الوفا
  en: Ahmad Abu al-Wafa
prominence: 1
ids:
  shamela: 2052
review:
  status: model-labelled
