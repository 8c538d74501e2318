- id: mujam-ulum-al-quran
  name:
    ar: معجم علوم القرآن
    en: Mu'jam Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38068
      publisher: دار القلم
      place: دمشق
      year: 1422/2001
  review:
    status: model-labelled
