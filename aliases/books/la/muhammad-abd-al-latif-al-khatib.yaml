- id: awdah-al-tafasir
  name:
    ar: أوضح التفاسير
    en: Awdah al-Tafasir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 36432
  review:
    status: model-labelled
