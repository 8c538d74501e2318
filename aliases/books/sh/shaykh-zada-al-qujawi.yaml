- id: sharh-qawaid-al-irab
  name:
    ar: شرح قواعد الإعراب
    en: Sharh Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 19236
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  review:
    status: model-labelled
