- id: masalik-al-jinan
  name:
    ar: مسالك الجنان
    en: Masalik al-Jinan
    translit: Masālik al-jinān
  genres:
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Ways of Paradise
  translations:
    - language: fr
      title: Les Itinéraires du Paradis
  review:
    status: model-labelled
