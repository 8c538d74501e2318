- id: al-kulliyyat-al-kafawi
  name:
    ar: الكليات
    en: al-Kulliyyat
  genres:
    - dictionaries
  prominence: 3
  aliases:
    popular-name:
      - كليات أبي البقاء
  editions:
    - shamela: 7037
  review:
    status: model-labelled
