- id: fadail-al-tasmiya-bi-ahmad-wa-muhammad
  name:
    ar: فضائل التسمية بأحمد ومحمد
    en: Fada'il al-Tasmiya bi-Ahmad wa-Muhammad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13135
  ids:
    openiti: 0388IbnBukayrSayrafi.FadailTasmiyya
  review:
    status: model-labelled
