- id: tarikh-jurjan
  name:
    ar: تاريخ جرجان
    en: Tarikh Jurjan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11077
  review:
    status: model-labelled
