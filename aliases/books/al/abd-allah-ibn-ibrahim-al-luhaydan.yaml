- id: samahat-al-islam-fi-muamalat-ghayr-al-muslimin
  name:
    ar: سماحة الإسلام في معاملة غير المسلمين
    en: Samahat al-Islam fi Mu'amalat Ghayr al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1197
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
