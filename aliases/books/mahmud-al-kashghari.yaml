- id: diwan-lughat-al-turk
  name:
    ar: ديوان لغات الترك
    en: Diwan Lughat al-Turk
  genres:
    - dictionaries
  prominence: 3
  aliases:
    english-title:
      - Compendium of the Turkic Dialects
  review:
    status: model-labelled
