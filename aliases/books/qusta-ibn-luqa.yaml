- id: al-farq-bayn-al-ruh-wa-al-nafs
  name:
    ar: الفرق بين الروح والنفس
    en: al-Farq bayn al-Ruh wa-al-Nafs
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
