- id: sarair-wa-asrar-al-nutaqa
  name:
    ar: سرائر وأسرار النطقاء
    en: Sara'ir wa-Asrar al-Nutaqa
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-alim-wa-al-ghulam
  name:
    ar: العالم والغلام
    en: al-Alim wa-l-Ghulam
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Master and the Disciple
  review:
    status: model-labelled
