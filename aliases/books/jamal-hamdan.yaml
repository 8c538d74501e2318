- id: shakhsiyyat-misr
  name:
    ar: شخصية مصر
    en: Shakhsiyyat Misr
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
