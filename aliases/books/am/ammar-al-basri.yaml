- id: al-masail-wa-al-ajwiba-li-ammar-al-basri
  name:
    ar: المسائل والأجوبة
    en: al-Masa'il wa-al-Ajwiba
  genres:
    - creed
  prominence: 1
  review:
    status: model-labelled
