id: layla-attar
name:
  ar: ليلى عطار
  en: Layla Attar
prominence: 1
ids:
  shamela: 2813
review:
  status: model-labelled
