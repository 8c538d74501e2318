- id: al-tarifat
  name:
    ar: التعريفات
    en: al-Ta'rifat
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Definitions
  editions:
    - shamela: 7312
  review:
    status: model-labelled

- id: sharh-al-mawaqif
  name:
    ar: شرح المواقف
    en: Sharh al-Mawaqif
  genres:
    - creed
  prominence: 3
  relations:
    commentary-on:
      - al-mawaqif-al-iji
  review:
    status: model-labelled

- id: nahw-mir
  name:
    ar: نحو مير
    en: Nahw Mir
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 38149
  review:
    status: model-labelled
