- id: adawat-al-irab
  name:
    ar: أدوات الإعراب
    en: Adawat al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17418
  review:
    status: model-labelled
