- id: kitab-sibawayh
  name:
    ar: كتاب سيبويه
    en: Kitab Sibawayh
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - الكتاب
  editions:
    - shamela: 23018
  review:
    status: model-labelled
