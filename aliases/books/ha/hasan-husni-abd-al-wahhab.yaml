- id: al-imam-al-mazari
  name:
    ar: الإمام المازري
    en: al-Imam al-Mazari
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 115122
      publisher: دار الكتب الشرقية
      place: تونس
  review:
    status: model-labelled
