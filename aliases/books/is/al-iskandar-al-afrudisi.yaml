- id: mabadi-al-kull
  name:
    ar: مبادئ الكل
    en: Mabadi al-Kull
  language: grc
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
