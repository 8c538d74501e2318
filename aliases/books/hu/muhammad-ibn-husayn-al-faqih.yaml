- id: al-kashf-al-mubdi
  name:
    ar: الكشف المبدي
    en: al-Kashf al-Mubdi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9063
  review:
    status: model-labelled
