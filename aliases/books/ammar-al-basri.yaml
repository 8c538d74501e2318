- id: al-masail-wa-al-ajwiba-li-ammar-al-basri
  name:
    ar: المسائل والأجوبة لعمار البصري
    en: al-Masa'il wa-al-Ajwiba li-Ammar al-Basri
  genres:
    - creed
  prominence: 1
  review:
    status: model-labelled
