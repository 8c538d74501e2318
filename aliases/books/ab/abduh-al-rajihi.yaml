- id: al-tatbiq-al-nahwi
  name:
    ar: التطبيق النحوي
    en: al-Tatbiq al-Nahwi
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 9976
      publisher: مكتبة المعارف
      year: 1420/1999
  review:
    status: model-labelled
