- id: silsilat-mujtama-al-duat
  name:
    ar: سلسلة مجتمع الدعاة
    en: Silsilat Mujtama al-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1965
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
