- id: adwa-ala-al-quran-al-karim
  name:
    ar: "أضواء على القرآن الكريم: بلاغته وإعجازه"
    en: Adwa ala al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11206
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled
