- id: min-wasail-al-dawa
  name:
    ar: من وسائل الدعوة
    en: Min Wasa'il al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1995
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
