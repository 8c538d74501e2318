- id: masabih-al-durar-fi-tanasub-ayat-al-quran
  name:
    ar: مصابيح الدرر في تناسب آيات القرآن الكريم والسور
    en: Masabih al-Durar fi Tanasub Ayat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4410
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
