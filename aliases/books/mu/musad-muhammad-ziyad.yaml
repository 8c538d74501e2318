- id: qamus-al-imla
  name:
    ar: قاموس الإملاء
    en: Qamus al-Imla
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 2112
  review:
    status: model-labelled
