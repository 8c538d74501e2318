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
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 1335CabdRazzaqBaytar.HilyatBashar
  sources:
    - work: kahhala
      at: 5/217
      for:
        - name
        - author
  review:
    status: model-labelled
