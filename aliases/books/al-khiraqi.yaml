- id: mukhtasar-al-khiraqi
  name:
    ar: مختصر الخرقي
    en: Mukhtasar al-Khiraqi
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - متن الخرقي
  editions:
    - shamela: 2977
  review:
    status: model-labelled
