- id: futuh-misr
  name:
    ar: فتوح مصر والمغرب
    en: Futuh Misr wa al-Maghrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - فتوح مصر
    popular-name:
      - فتوح مصر وأخبارها
    english-gloss:
      - The Conquest of Egypt, North Africa and Spain
  editions:
    - shamela: 11404
  review:
    status: model-labelled
