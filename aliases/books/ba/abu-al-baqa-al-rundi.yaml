- id: ritha-al-andalus
  name:
    ar: رثاء الأندلس
    en: Ritha al-Andalus
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - نونية الرندي
  review:
    status: model-labelled
