- id: al-qunut-fi-al-witr
  name:
    ar: القنوت في الوتر
    en: al-Qunut fi al-Witr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14532
  review:
    status: model-labelled
