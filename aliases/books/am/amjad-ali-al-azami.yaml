- id: bahar-i-shariat
  name:
    ar: بهار شريعت
    en: Bahar-i Shari'at
    translit: Bahār-i sharīʻat
  language: ur
  genres:
    - hanafi-fiqh
  prominence: 3
  review:
    status: model-labelled
