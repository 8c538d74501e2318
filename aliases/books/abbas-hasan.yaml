- id: al-nahw-al-wafi
  name:
    ar: النحو الوافي
    en: al-Nahw al-Wafi
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 10641
  review:
    status: model-labelled
