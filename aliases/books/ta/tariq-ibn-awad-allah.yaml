- id: al-irshadat-fi-taqwiyat-al-ahadith
  name:
    ar: الإرشادات في تقوية الأحاديث بالشواهد والمتابعات
    en: al-Irshadat fi Taqwiyat al-Ahadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9938
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1417
  review:
    status: model-labelled
