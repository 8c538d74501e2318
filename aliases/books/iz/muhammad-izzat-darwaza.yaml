- id: al-tafsir-al-hadith
  name:
    ar: التفسير الحديث
    en: al-Tafsir al-Hadith
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23603
      publisher: دار إحياء الكتب العربية
      place: القاهرة
      year: 1383
  review:
    status: model-labelled
