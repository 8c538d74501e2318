- id: talqih-al-uqul-fi-fadail-al-rasul
  name:
    ar: تلقيح العقول في فضائل الرسول
    en: Talqih al-Uqul fi Fada'il al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 30112
  review:
    status: model-labelled
