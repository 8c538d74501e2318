- id: kayfa-turabbi-waladak
  name:
    ar: كيف تربي ولدك
    en: Kayfa Turabbi Waladak
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31321
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
