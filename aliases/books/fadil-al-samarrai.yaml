- id: maani-al-nahw
  name:
    ar: معاني النحو
    en: Ma'ani al-Nahw
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17801
  review:
    status: model-labelled
