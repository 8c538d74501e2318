- id: diwan-jamil-buthayna
  name:
    ar: ديوان جميل بثينة
    en: Diwan Jamil Buthayna
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/258
      for:
        - author
    - work: kahhala
      at: 3/160
      for:
        - author
  review:
    status: model-labelled
