- id: diwan-jamil-buthayna
  name:
    ar: ديوان جميل بثينة
    en: Diwan Jamil Buthayna
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
