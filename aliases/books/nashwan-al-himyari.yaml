- id: shams-al-ulum
  name:
    ar: شمس العلوم ودواء كلام العرب من الكلوم
    en: Shams al-Ulum
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - شمس العلوم
  editions:
    - shamela: 23358
  review:
    status: model-labelled
