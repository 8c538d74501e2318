- id: al-asas-li-aqaid-al-akyas
  name:
    ar: الأساس لعقائد الأكياس
    en: al-Asas li Aqa'id al-Akyas
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
