- id: kayfa-turabbi-waladak
  name:
    ar: كيف تربي ولدك
    en: Kayfa Turabbi Waladak
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31321
  review:
    status: model-labelled
