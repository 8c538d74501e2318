- id: an-al-rasail-al-shakhsiyya
  name:
    ar: عن الرسائل الشخصية للشيخ محمد بن عبد الوهاب
    en: An al-Rasa'il al-Shakhsiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7630
  review:
    status: model-labelled
