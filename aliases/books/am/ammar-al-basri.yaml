- id: al-masail-wa-al-ajwiba-li-ammar-al-basri
  name:
    ar: المسائل والأجوبة
    en: al-Masa'il wa-l-Ajwiba
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/267
      for:
        - name
        - author
  review:
    status: model-labelled
