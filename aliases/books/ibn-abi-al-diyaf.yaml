- id: ithaf-ahl-al-zaman
  name:
    ar: إتحاف أهل الزمان
    en: Ithaf Ahl al-Zaman
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
