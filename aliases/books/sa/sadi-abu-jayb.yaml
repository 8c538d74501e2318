- id: al-qamus-al-fiqhi
  name:
    ar: القاموس الفقهي لغة واصطلاحا
    en: al-Qamus al-Fiqhi
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - القاموس الفقهي
  editions:
    - shamela: 2918
      publisher: دار الفكر
      place: دمشق
      year: 1408/1988
      volumes: 1
  review:
    status: model-labelled
