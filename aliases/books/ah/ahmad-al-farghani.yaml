- id: jawami-ilm-al-nujum
  name:
    ar: جوامع علم النجوم
    en: Jawami Ilm al-Nujum
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Elements of Astronomy
  sources:
    - work: kahhala
      at: 2/145
      for:
        - author
  review:
    status: model-labelled
