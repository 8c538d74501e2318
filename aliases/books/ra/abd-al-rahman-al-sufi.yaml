- id: suwar-al-kawakib
  name:
    ar: صور الكواكب الثابتة
    en: Suwar al-Kawakib al-Thabita
    translit: Ṣuwar al-kawākib al-thābitah
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    short-title:
      - صور الكواكب
    english-gloss:
      - The Book of Fixed Stars
      - The Book of the Constellations
      - The Book of the Images of the Fixed Stars
  translations:
    - language: fr
      title: Description des étoiles fixes
  sources:
    - work: kashf
      at: 2/1084
      for:
        - author
  review:
    status: model-labelled
