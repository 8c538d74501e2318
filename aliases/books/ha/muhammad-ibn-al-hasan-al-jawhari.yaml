- id: nawadir-al-fuqaha
  name:
    ar: نوادر الفقهاء
    en: Nawadir al-Fuqaha
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 18287
  ids:
    openiti: 0350MuhammadIbnHasanJawhari.NawadirFuqaha
  review:
    status: model-labelled
