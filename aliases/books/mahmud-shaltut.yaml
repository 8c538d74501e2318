- id: al-islam-aqida-wa-sharia
  name:
    ar: الإسلام عقيدة وشريعة
    en: al-Islam Aqida wa Shari'a
    translit: al-Islām ʻaqīdah wa-sharīʻah
  genres:
    - general
  prominence: 3
  review:
    status: model-labelled
