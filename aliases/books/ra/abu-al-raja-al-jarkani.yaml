- id: juz-al-jarkani
  name:
    ar: جزء الجركاني
    en: Juz al-Jarkani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9394
      publisher: دار ابن حزم
  ids:
    openiti: 0514IbnAhmadIsbahaniJarkani.Juz
  review:
    status: model-labelled
