- id: juz-ibn-amshaliq
  name:
    ar: جزء ابن عمشليق
    en: Juz Ibn Amshaliq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5660
  review:
    status: model-labelled
