- id: tanqih-al-manazir
  name:
    ar: تنقيح المناظر
    en: Tanqih al-Manazir
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Revision of the Optics
  relations:
    commentary-on:
      - al-manazir
  sources:
    - work: kashf
      at: 1/500
      for:
        - name
        - author
  review:
    status: model-labelled
