- id: al-majmu-al-safawi
  name:
    ar: المجموع الصفوي
    en: al-Majmu al-Safawi
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled
