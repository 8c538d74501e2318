- id: talqih-al-uqul-fi-al-furuq
  name:
    ar: تلقيح العقول في الفروق
    en: Talqih al-Uqul fi al-Furuq
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/308
      for:
        - author
  review:
    status: model-labelled
