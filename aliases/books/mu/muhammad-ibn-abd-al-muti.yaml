- id: al-ayn-haqq
  name:
    ar: العين حق
    en: al-Ayn Haqq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 29566
      publisher: دار التقوى
  review:
    status: model-labelled
