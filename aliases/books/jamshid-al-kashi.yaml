- id: miftah-al-hisab
  name:
    ar: مفتاح الحساب
    en: Miftah al-Hisab
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Key to Arithmetic
  review:
    status: model-labelled
