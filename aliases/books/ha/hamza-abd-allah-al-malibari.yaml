- id: tashih-al-hadith-inda-ibn-al-salah
  name:
    ar: تصحيح الحديث عند ابن الصلاح
    en: Tashih al-Hadith inda Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4432
      publisher: دار ابن حزم
      year: 1417/1997
  review:
    status: model-labelled
