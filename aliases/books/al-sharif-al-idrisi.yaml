- id: nuzhat-al-mushtaq
  name:
    ar: نزهة المشتاق في اختراق الآفاق
    en: Nuzhat al-Mushtaq
  genres:
    - geography
  prominence: 4
  aliases:
    short-title:
      - نزهة المشتاق
    popular-name:
      - كتاب روجر
      - Tabula Rogeriana
    english-gloss:
      - The Book of Roger
  editions:
    - shamela: 11787
  review:
    status: model-labelled
