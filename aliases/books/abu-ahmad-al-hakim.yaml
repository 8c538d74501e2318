- id: al-asami-wa-al-kuna-al-hakim
  name:
    ar: الأسامي والكنى
    en: al-Asami wa al-Kuna
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 625
  review:
    status: model-labelled
