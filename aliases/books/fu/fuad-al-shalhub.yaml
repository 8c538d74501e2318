- id: al-muallim-al-awwal
  name:
    ar: المعلم الأول
    en: al-Mu'allim al-Awwal
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1936
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
