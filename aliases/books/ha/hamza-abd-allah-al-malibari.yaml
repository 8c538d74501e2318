- id: tashih-al-hadith-inda-ibn-al-salah
  name:
    ar: تصحيح الحديث عند ابن الصلاح
    en: Tashih al-Hadith inda Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4432
  review:
    status: model-labelled
