id: amjad
name:
  ar: أمجاد
  en: Amjad
prominence: 1
ids:
  shamela: 2562
review:
  status: model-labelled
