- id: suwar-al-kawakib
  name:
    ar: صور الكواكب الثابتة
    en: Suwar al-Kawakib al-Thabita
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    short-title:
      - صور الكواكب
    english-gloss:
      - The Book of Fixed Stars
  review:
    status: model-labelled
