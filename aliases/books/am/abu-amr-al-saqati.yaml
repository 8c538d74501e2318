- id: juz-al-saqati
  name:
    ar: جزء السقطي
    en: Juz al-Saqati
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30110
  review:
    status: model-labelled
