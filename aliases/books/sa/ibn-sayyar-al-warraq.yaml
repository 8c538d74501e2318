- id: kitab-al-tabikh
  name:
    ar: كتاب الطبيخ
    en: Kitab al-Tabikh
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Annals of the Caliphs' Kitchens
  review:
    status: model-labelled
