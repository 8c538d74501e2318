- id: nafahat-min-ulum-al-quran
  name:
    ar: نفحات من علوم القرآن
    en: Nafahat min Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37530
  review:
    status: model-labelled
