- id: zij-ulugh-beg
  name:
    ar: زيج ألغ بك
    en: Zij Ulugh Beg
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - الزيج السلطاني
    english-gloss:
      - The Astronomical Tables of Ulugh Beg
  review:
    status: model-labelled
