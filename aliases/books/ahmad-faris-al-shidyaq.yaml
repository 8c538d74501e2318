- id: al-saq-ala-al-saq
  name:
    ar: الساق على الساق في ما هو الفارياق
    en: al-Saq ala al-Saq
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الساق على الساق
    english-title:
      - Leg over Leg
  editions:
    - shamela: 9693
  review:
    status: model-labelled
