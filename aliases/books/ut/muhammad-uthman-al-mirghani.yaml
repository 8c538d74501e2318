- id: taj-al-tafasir
  name:
    ar: تاج التفاسير
    en: Taj al-Tafasir
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
