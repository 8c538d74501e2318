- id: al-rawd-al-zahir
  name:
    ar: الروض الزاهر في سيرة الملك الظاهر
    en: al-Rawd al-Zahir
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
