- id: haqiqat-al-iman
  name:
    ar: حقيقة الإيمان
    en: Haqiqat al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2024
  review:
    status: model-labelled
