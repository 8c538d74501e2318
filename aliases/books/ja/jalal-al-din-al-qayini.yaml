- id: ishraqat-al-usul
  name:
    ar: إشراقات الأصول في علم حديث الرسول
    en: Ishraqat al-Usul
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 577
  review:
    status: model-labelled
