- id: wasatiyyat-al-islam
  name:
    ar: وسطية الإسلام
    en: Wasatiyyat al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1245
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
