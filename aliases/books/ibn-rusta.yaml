- id: al-alaq-al-nafisa
  name:
    ar: الأعلاق النفيسة
    en: al-A'laq al-Nafisa
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
