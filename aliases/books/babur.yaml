- id: baburnama
  name:
    ar: بابر نامه
    en: Baburnama
  genres:
    - history
    - biography
  prominence: 3
  aliases:
    popular-name:
      - تزك بابري
    english-title:
      - Memoirs of Babur
  review:
    status: model-labelled
