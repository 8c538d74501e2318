- id: fawaid-al-fuad
  name:
    ar: فوائد الفؤاد
    en: Fawa'id al-Fu'ad
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Morals for the Heart
  review:
    status: model-labelled
