- id: mujam-ulum-al-quran
  name:
    ar: معجم علوم القرآن
    en: Mu'jam Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38068
  review:
    status: model-labelled
