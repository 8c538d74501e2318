- id: al-makhrutat-abulluniyus
  name:
    ar: المخروطات
    en: al-Makhrutat
  language: grc
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Conics
  review:
    status: model-labelled
