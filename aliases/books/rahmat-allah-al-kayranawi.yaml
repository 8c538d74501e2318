- id: izhar-al-haqq
  name:
    ar: إظهار الحق
    en: Izhar al-Haqq
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - The Truth Revealed
  editions:
    - shamela: 22721
  review:
    status: model-labelled
