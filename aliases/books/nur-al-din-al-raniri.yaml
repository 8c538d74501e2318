- id: bustan-al-salatin
  name:
    ar: بستان السلاطين
    en: Bustan al-Salatin
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of Kings
  review:
    status: model-labelled
