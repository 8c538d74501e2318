- id: nithar-al-jawhar
  name:
    ar: نثار الجوهر
    en: Nithar al-Jawhar
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
