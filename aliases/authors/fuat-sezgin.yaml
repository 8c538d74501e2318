id: fuat-sezgin
name:
  ar: فؤاد سزكين
  en: Fuat Sezgin
died: 1439
prominence: 3
aliases:
  known-as:
    - سزكين
  regional:
    - Fuat Sezgin
    - Sezgin
ids:
  shamela: 2965
review:
  status: model-labelled
