- id: ahkam-al-tayammum
  name:
    ar: أحكام التيمم دراسة فقهية مقارنة
    en: Ahkam al-Tayammum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 122171
      publisher: دار الصميعي
      year: 1432/2011
  review:
    status: model-labelled
