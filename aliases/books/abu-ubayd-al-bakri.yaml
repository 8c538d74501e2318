- id: mujam-ma-istajam
  name:
    ar: معجم ما استعجم
    en: Mu'jam ma Ista'jam
  genres:
    - geography
  prominence: 3
  aliases:
    full-title:
      - معجم ما استعجم من أسماء البلاد والمواضع
  editions:
    - shamela: 11802
  review:
    status: model-labelled

- id: al-masalik-wa-al-mamalik-al-bakri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa al-Mamalik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Roads and Kingdoms
  editions:
    - shamela: 23849
  review:
    status: model-labelled
