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
  review:
    status: model-labelled
