- id: khilas-al-dhahab
  name:
    ar: خلاص الذهب في سيرة خير العرب
    en: Khilas al-Dhahab
  genres:
    - sira
    - poetry
  prominence: 2
  review:
    status: model-labelled
