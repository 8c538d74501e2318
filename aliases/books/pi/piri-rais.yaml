- id: kitab-i-bahriyya
  name:
    ar: كتاب بحرية
    en: Kitab-i Bahriyya
  language: tr
  genres:
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Navigation
      - The Book of the Sea
  review:
    status: model-labelled
