- id: nazra-fi-mafhum-al-irhab
  name:
    ar: نظرة في مفهوم الإرهاب والموقف منه في الإسلام
    en: Nazra fi Mafhum al-Irhab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31209
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
