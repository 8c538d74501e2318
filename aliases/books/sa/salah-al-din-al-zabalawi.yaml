- id: dirasat-fi-al-nahw
  name:
    ar: دراسات في النحو
    en: Dirasat fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 2120
  review:
    status: model-labelled
