- id: taqwim-asalib-talim-al-quran-al-karim
  name:
    ar: تقويم أساليب تعليم القرآن الكريم وعلومه في وسائل الإعلام
    en: Taqwim Asalib Ta'lim al-Qur'an al-Karim
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11101
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
