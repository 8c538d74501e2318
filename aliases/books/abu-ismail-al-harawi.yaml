- id: manazil-al-sairin
  name:
    ar: منازل السائرين
    en: Manazil al-Sa'irin
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - Stations of the Wayfarers
  editions:
    - shamela: 6876
  review:
    status: model-labelled

- id: dhamm-al-kalam
  name:
    ar: ذم الكلام وأهله
    en: Dhamm al-Kalam
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - ذم الكلام
  editions:
    - shamela: 1427
  review:
    status: model-labelled
