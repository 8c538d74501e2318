- id: hilyat-al-bashar
  name:
    ar: حلية البشر في تاريخ القرن الثالث عشر
    en: Hilyat al-Bashar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - حلية البشر
  editions:
    - shamela: 31371
      publisher: دار صادر
  ids:
    openiti: 1335CabdRazzaqBaytar.HilyatBashar
  review:
    status: model-labelled
