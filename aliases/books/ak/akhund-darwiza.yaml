- id: makhzan-al-islam
  name:
    ar: مخزن الإسلام
    en: Makhzan al-Islam
  language: ps
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
