- id: nihayat-al-idrak
  name:
    ar: نهاية الإدراك في دراية الأفلاك
    en: Nihayat al-Idrak
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    short-title:
      - نهاية الإدراك
  review:
    status: model-labelled
