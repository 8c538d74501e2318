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
  sources:
    - work: hadiyya
      at: 2/197
      for:
        - author
  review:
    status: model-labelled
