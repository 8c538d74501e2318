- id: malhamat-hurr
  name:
    ar: ملحمة حر
    en: Malhamat Hurr
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 97802
  review:
    status: model-labelled
