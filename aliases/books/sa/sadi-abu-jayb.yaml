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
  review:
    status: model-labelled
