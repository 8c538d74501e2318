id: mamun-hammush
name:
  ar: مأمون حموش
  en: Ma'mun Hammush
prominence: 1
ids:
  shamela: 2992
review:
  status: model-labelled
