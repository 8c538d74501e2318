- id: kashf-al-mahjub
  name:
    ar: كشف المحجوب
    en: Kashf al-Mahjub
  genres:
    - sufism
  prominence: 4
  aliases:
    english-title:
      - Revelation of the Mystery
    english-gloss:
      - The Unveiling of the Veiled
  review:
    status: model-labelled
