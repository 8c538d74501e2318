- id: kitab-i-bahriyya
  name:
    ar: كتاب بحرية
    en: Kitab-i Bahriyya
  language: tr
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
