- id: al-tamassuk-bi-al-quran-al-karim
  name:
    ar: التمسك بالقرآن الكريم وأثره في حياة المسلمين
    en: al-Tamassuk bi-l-Qur'an al-Karim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7583
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
