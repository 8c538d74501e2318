- id: nuzul-al-quran-al-karim-wa-tarikhuhu
  name:
    ar: نزول القرآن الكريم وتاريخه وما يتعلق به
    en: Nuzul al-Qur'an al-Karim wa-Tarikhuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12112
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
