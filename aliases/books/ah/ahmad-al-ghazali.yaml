- id: al-sawanih-ahmad-al-ghazali
  name:
    ar: السوانح
    en: al-Sawanih
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - سوانح العشاق
    english-title:
      - Inspirations from the World of Pure Spirits
  review:
    status: model-labelled
