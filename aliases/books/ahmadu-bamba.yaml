- id: masalik-al-jinan
  name:
    ar: مسالك الجنان
    en: Masalik al-Jinan
  genres:
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Ways of Paradise
  review:
    status: model-labelled
