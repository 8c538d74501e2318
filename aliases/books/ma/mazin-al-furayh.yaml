- id: kayfa-taksib-al-nas
  name:
    ar: كيف تكسب الناس
    en: Kayfa Taksib al-Nas
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1987
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
