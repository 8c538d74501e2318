- id: dawat-al-amilat-al-manziliyyat
  name:
    ar: دعوة العاملات المنزليات إلى الله تعالى
    en: Da'wat al-Amilat al-Manziliyyat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 16965
      publisher: دار كنوز إشبيليا
      year: 1434/2013
  review:
    status: model-labelled
