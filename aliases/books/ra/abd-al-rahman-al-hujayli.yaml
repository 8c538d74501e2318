- id: al-maajim-al-mufahrasa-li-alfaz-al-quran
  name:
    ar: المعاجم المفهرسة لألفاظ القرآن الكريم
    en: al-Ma'ajim al-Mufahrasa li-Alfaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8558
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
