- id: ijma-al-salaf-fi-al-itiqad
  name:
    ar: إجماع السلف في الاعتقاد كما حكاه حرب الكرماني
    en: Ijma al-Salaf fi al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 121
  relations:
    part-of:
      - masail-harb-al-kirmani
  review:
    status: model-labelled

- id: masail-harb-al-kirmani
  name:
    ar: مسائل حرب الكرماني
    en: Masa'il Harb al-Kirmani
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل حرب
  editions:
    - shamela: 12527
      editor: فايز بن أحمد بن حامد حابس
      publisher: جامعة أم القرى
      canonical: true
      reason: The part from the chapter on marriage to the end of the book.
    - shamela: 13977
      editor: عامر بهجت
      supplement: true
    - shamela: 17844
      editor: السريع
      supplement: true
    - shamela: 13262
      editor: الغامدي
      supplement: true
  ids:
    openiti: 0280IbnIsmacilKirmani.MasailHarb
  review:
    status: model-labelled
