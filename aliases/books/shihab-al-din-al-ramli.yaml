- id: fatawa-al-ramli
  name:
    ar: فتاوى الرملي
    en: Fatawa al-Ramli
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 21623
  review:
    status: model-labelled
