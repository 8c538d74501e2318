- id: al-qawaid-fi-tawhid-al-ibada
  name:
    ar: القواعد في توحيد العبادة
    en: al-Qawa'id fi Tawhid al-Ibada
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 604
  review:
    status: model-labelled
