- id: al-islam-yatahadda
  name:
    ar: الإسلام يتحدى
    en: al-Islam Yatahadda
  language: ur
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - God Arises
  review:
    status: model-labelled
