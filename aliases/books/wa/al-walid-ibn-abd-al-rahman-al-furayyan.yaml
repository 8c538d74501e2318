- id: al-qunut-fi-al-witr
  name:
    ar: القنوت في الوتر
    en: al-Qunut fi al-Witr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14532
      publisher: دار ابن الأثير
      year: 1430/2009
  review:
    status: model-labelled
