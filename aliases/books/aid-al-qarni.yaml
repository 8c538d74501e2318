- id: la-tahzan
  name:
    ar: لا تحزن
    en: La Tahzan
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Don't Be Sad
  editions:
    - shamela: 12729
  review:
    status: model-labelled
