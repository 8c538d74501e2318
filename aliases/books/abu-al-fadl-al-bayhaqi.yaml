- id: tarikh-al-bayhaqi
  name:
    ar: تاريخ البيهقي
    en: Tarikh al-Bayhaqi
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - تاريخ مسعودي
    english-title:
      - The History of Beyhaqi
  review:
    status: model-labelled
