- id: mabadi-al-kull
  name:
    ar: مبادئ الكل
    en: Mabadi al-Kull
  language: el
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
