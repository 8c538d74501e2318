- id: fiqh-al-nasraniyya
  name:
    ar: فقه النصرانية
    en: Fiqh al-Nasraniyya
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled
