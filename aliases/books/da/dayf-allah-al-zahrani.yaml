- id: masadir-al-sira-al-nabawiyya
  name:
    ar: مصادر السيرة النبوية
    en: Masadir al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11576
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
