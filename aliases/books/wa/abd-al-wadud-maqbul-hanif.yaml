- id: nuzul-al-quran-al-karim-wa-al-inaya-bihi-fi-ahd-al-nabi
  name:
    ar: نزول القرآن الكريم والعناية به في عهد النبي
    en: Nuzul al-Qur'an al-Karim wa-l-Inaya bihi fi Ahd al-Nabi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12114
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
