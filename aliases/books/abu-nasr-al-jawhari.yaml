- id: al-sihah
  name:
    ar: الصحاح تاج اللغة وصحاح العربية
    en: al-Sihah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - الصحاح
    full-title:
      - تاج اللغة وصحاح العربية
    popular-name:
      - الصحاح في اللغة
  editions:
    - shamela: 23235
  review:
    status: model-labelled
