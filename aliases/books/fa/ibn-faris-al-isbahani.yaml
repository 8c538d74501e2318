- id: juz-ibn-faris
  name:
    ar: جزء ابن فارس
    en: Juz Ibn Faris
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30106
  review:
    status: model-labelled
