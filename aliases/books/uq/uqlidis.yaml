- id: usul-uqlidis
  name:
    ar: أصول أقليدس
    en: Usul Uqlidis
    translit: Uṣūl Uqlīdis
  language: grc
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    popular-name:
      - أصول الهندسة
    english-title:
      - Euclid's Elements
  review:
    status: model-labelled
