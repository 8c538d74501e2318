- id: al-shawqiyyat
  name:
    ar: الشوقيات
    en: al-Shawqiyyat
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - ديوان أحمد شوقي
      - ديوان شوقي
  review:
    status: model-labelled
