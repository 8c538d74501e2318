- id: ithaf-ahl-al-zaman
  name:
    ar: إتحاف أهل الزمان
    en: Ithaf Ahl al-Zaman
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Consult Them in the Matter
  review:
    status: model-labelled
