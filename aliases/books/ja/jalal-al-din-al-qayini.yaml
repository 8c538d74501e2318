- id: ishraqat-al-usul
  name:
    ar: إشراقات الأصول في علم حديث الرسول
    en: Ishraqat al-Usul
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 577
      editor: عمرو عبد العظيم الحويني
      publisher: مجلة التراث النبوي
      year: 1440
  sources:
    - work: idah
      at: 1/86
      for:
        - author
    - work: kahhala
      at: 10/231
      for:
        - author
  review:
    status: model-labelled
