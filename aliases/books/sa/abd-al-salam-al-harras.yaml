- id: al-islam-din-al-wasatiyya
  name:
    ar: الإسلام دين الوسطية والفضائل والقيم الخالدة
    en: al-Islam Din al-Wasatiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1119
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
