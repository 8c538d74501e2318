- id: fadail-al-bayt-al-muqaddas-muhammad-ibn-ahmad-al-wasiti
  name:
    ar: فضائل البيت المقدس
    en: Fada'il al-Bayt al-Muqaddas
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 329
  review:
    status: model-labelled
