- id: al-inaya-bi-al-quran-al-karim-fi-al-ahd-al-nabawi
  name:
    ar: العناية بالقرآن الكريم في العهد النبوي الشريف
    en: al-Inaya bi-l-Qur'an al-Karim fi al-Ahd al-Nabawi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8515
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
