- id: wasail-al-irhab-al-iliktruni
  name:
    ar: وسائل الإرهاب الإلكتروني حكمها في الإسلام وطرق مكافحتها
    en: Wasa'il al-Irhab al-Iliktruni
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1244
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
