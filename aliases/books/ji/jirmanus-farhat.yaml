- id: bahth-al-matalib
  name:
    ar: بحث المطالب
    en: Bahth al-Matalib
  genres:
    - grammar
  prominence: 2
  review:
    status: model-labelled
