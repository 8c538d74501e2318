- id: tarjamat-al-quran-al-karim
  name:
    ar: ترجمة القرآن الكريم
    en: Tarjamat al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10062
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled
