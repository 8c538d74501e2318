- id: nuzhat-al-arwah
  name:
    ar: نزهة الأرواح
    en: Nuzhat al-Arwah
  language: fa
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
