- id: al-jumal-al-zajjaji
  name:
    ar: الجمل في النحو
    en: al-Jumal fi al-Nahw
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الجمل
  review:
    status: model-labelled

- id: al-idah-fi-ilal-al-nahw
  name:
    ar: الإيضاح في علل النحو
    en: al-Idah fi Ilal al-Nahw
  genres:
    - grammar
  prominence: 2
  aliases:
    english-title:
      - The Explanation of Linguistic Causes
  editions:
    - shamela: 143170
  review:
    status: model-labelled
