- id: al-islam-aqida-wa-sharia
  name:
    ar: الإسلام عقيدة وشريعة
    en: al-Islam Aqida wa-Shari'a
    translit: al-Islām ʻaqīdah wa-sharīʻah
  genres:
    - general
  prominence: 3
  aliases:
    english-gloss:
      - "Islam: Creed and Law"
  review:
    status: model-labelled
