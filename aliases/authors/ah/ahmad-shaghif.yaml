id: ahmad-shaghif
name:
  ar: أحمد شاغف
  en: Ahmad Shaghif
died: 1440
prominence: 1
ids:
  shamela: 2589
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
