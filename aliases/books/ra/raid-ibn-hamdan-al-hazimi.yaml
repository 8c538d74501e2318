- id: ahkam-al-tayammum
  name:
    ar: أحكام التيمم دراسة فقهية مقارنة
    en: Ahkam al-Tayammum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 122171
  review:
    status: model-labelled
