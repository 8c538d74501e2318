- id: fiqh-al-nikah-wa-al-faraid
  name:
    ar: فقه النكاح والفرائض
    en: Fiqh al-Nikah wa-l-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 8640
  review:
    status: model-labelled
