- id: al-tawassul-fi-kitab-allah
  name:
    ar: التوسل في كتاب الله
    en: al-Tawassul fi Kitab Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10320
  review:
    status: model-labelled
