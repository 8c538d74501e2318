- id: fidaiyyun-min-asr-al-rasul
  name:
    ar: فدائيون من عصر الرسول
    en: Fida'iyyun min Asr al-Rasul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 4270
      publisher: دار الضياء
      place: عمّان
      year: 1407/1987
  review:
    status: model-labelled
