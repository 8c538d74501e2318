- id: al-masalik-wa-al-mamalik-ibn-khurradadhbih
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
    - shamela: 11800
  review:
    status: model-labelled
