- id: tarikh-al-madina-ibn-shabba
  name:
    ar: تاريخ المدينة
    en: Tarikh al-Madina
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - أخبار المدينة
      - تاريخ المدينة المنورة
  editions:
    - shamela: 13086
  review:
    status: model-labelled
