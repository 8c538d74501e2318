- id: kitab-al-filaha
  name:
    ar: كتاب الفلاحة
    en: Kitab al-Filaha
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Agriculture
  translations:
    - language: fr
      title: Le Livre de l'agriculture
  sources:
    - work: hadiyya
      at: 2/520
      for:
        - name
        - author
  review:
    status: model-labelled
