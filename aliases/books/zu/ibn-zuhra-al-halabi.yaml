- id: ghunyat-al-nuzu
  name:
    ar: غنية النزوع
    en: Ghunyat al-Nuzu
  genres:
    - jafari-fiqh
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled
