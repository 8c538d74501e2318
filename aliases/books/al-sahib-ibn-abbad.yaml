- id: al-muhit-fi-al-lugha
  name:
    ar: المحيط في اللغة
    en: al-Muhit fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 83
  review:
    status: model-labelled
