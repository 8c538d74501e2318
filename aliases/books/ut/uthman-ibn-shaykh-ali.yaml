- id: shubuhat-al-quraniyyin
  name:
    ar: شبهات القرآنيين
    en: Shubuhat al-Qur'aniyyin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11242
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
