- id: nafahat-min-ulum-al-quran
  name:
    ar: نفحات من علوم القرآن
    en: Nafahat min Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37530
      publisher: دار السلام
      place: القاهرة
      year: 1426/2005
  review:
    status: model-labelled
