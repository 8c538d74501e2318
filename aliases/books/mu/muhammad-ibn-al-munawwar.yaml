- id: asrar-al-tawhid
  name:
    ar: أسرار التوحيد في مقامات الشيخ أبي سعيد
    en: Asrar al-Tawhid
  language: fa
  genres:
    - sufism
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Secrets of God's Mystical Oneness
  review:
    status: model-labelled
