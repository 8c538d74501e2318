- id: fidaiyyun-min-asr-al-rasul
  name:
    ar: فدائيون من عصر الرسول
    en: Fida'iyyun min Asr al-Rasul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 4270
  review:
    status: model-labelled
