- id: hasht-bihisht
  name:
    ar: هشت بهشت
    en: Hasht Bihisht
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Eight Paradises
  review:
    status: model-labelled
