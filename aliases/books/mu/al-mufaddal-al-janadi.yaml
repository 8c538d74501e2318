- id: fadail-al-madina
  name:
    ar: فضائل المدينة
    en: Fada'il al-Madina
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13137
  ids:
    openiti: 0308AbuSacidJanadi.FadailMadina
  review:
    status: model-labelled

- id: fadail-makka-al-mufaddal-al-janadi
  name:
    ar: فضائل مكة
    en: Fada'il Makka
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 143167
  ids:
    openiti: 0308AbuSacidJanadi.FadailMakka
  review:
    status: model-labelled
