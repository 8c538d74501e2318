- id: diwan-al-adab
  name:
    ar: ديوان الأدب
    en: Diwan al-Adab
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - معجم ديوان الأدب
  editions:
    - shamela: 9263
  review:
    status: model-labelled
