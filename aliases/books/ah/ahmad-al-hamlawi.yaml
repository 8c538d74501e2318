- id: shadha-al-arf
  name:
    ar: شذا العرف في فن الصرف
    en: Shadha al-Arf
    translit: Shadhā al-ʻarf fī fann al-ṣarf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شذا العرف
  editions:
    - shamela: 11243
  review:
    status: model-labelled
