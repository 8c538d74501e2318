- id: arkhas-layali
  name:
    ar: أرخص ليالي
    en: Arkhas Layali
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Cheapest Nights
  review:
    status: model-labelled
