- id: al-tawjih-wa-al-irshad-al-nafsi
  name:
    ar: التوجيه والإرشاد النفسي
    en: al-Tawjih wa-l-Irshad al-Nafsi
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 11542
      publisher: عالم الكتب
  review:
    status: model-labelled
