- id: diwan-ibn-al-farid
  name:
    ar: ديوان ابن الفارض
    en: Diwan Ibn al-Farid
  genres:
    - poetry
    - sufism
  prominence: 4
  review:
    status: model-labelled

- id: al-taiyya-al-kubra
  name:
    ar: التائية الكبرى
    en: al-Ta'iyya al-Kubra
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - نظم السلوك
      - تائية ابن الفارض
    english-title:
      - The Poem of the Way
  relations:
    part-of:
      - diwan-ibn-al-farid
  review:
    status: model-labelled
