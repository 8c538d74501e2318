- id: maajim-maani-alfaz-al-quran
  name:
    ar: معاجم معاني ألفاظ القرآن الكريم
    en: Ma'ajim Ma'ani Alfaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12071
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
