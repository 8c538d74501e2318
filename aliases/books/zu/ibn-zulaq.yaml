- id: fadail-misr-wa-akhbaruha-wa-khawassuha
  name:
    ar: فضائل مصر وأخبارها وخواصها
    en: Fada'il Misr wa-Akhbaruha wa-Khawassuha
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 925
  review:
    status: model-labelled
