- id: wasatiyyat-al-islam-wa-samahatuhu-abd-al-aziz-ibn-uthman-al-tuwayjiri
  name:
    ar: وسطية الإسلام وسماحته
    en: Wasatiyyat al-Islam wa-Samahatuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1372
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
