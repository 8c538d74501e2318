- id: wasatiyyat-al-islam-wa-samahatuhu-muhammad-ibn-ahmad-al-salih
  name:
    ar: وسطية الإسلام وسماحته
    en: Wasatiyyat al-Islam wa-Samahatuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1282
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
