- id: yanbu-al-hayat
  name:
    ar: ينبوع الحياة
    en: Yanbu al-Hayat
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Fountain of Life
      - Fons Vitae
  review:
    status: model-labelled
