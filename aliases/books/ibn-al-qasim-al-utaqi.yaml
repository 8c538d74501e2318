- id: majalis-ibn-al-qasim
  name:
    ar: مجالس ابن القاسم
    en: Majalis Ibn al-Qasim
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 96602
  review:
    status: model-labelled
