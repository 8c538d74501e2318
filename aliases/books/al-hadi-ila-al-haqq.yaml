- id: al-ahkam-fi-al-halal-wa-al-haram
  name:
    ar: الأحكام في الحلال والحرام
    en: al-Ahkam fi al-Halal wa al-Haram
  genres:
    - zaydi-fiqh
  prominence: 3
  review:
    status: model-labelled
