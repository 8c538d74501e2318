- id: nuzul-al-quran-al-karim-wa-al-inaya-bihi-fi-ahd-al-rasul
  name:
    ar: نزول القرآن الكريم والعناية به في عهد الرسول
    en: Nuzul al-Qur'an al-Karim wa-l-Inaya bihi fi Ahd al-Rasul
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12110
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
