- id: awdah-al-tafasir
  name:
    ar: أوضح التفاسير
    en: Awdah al-Tafasir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 36432
      publisher: المطبعة المصرية
      year: 1383/1964
  review:
    status: model-labelled
