- id: nahwa-mujam-tarikhi-li-al-mustalahat-al-quraniyya
  name:
    ar: نحو معجم تاريخي للمصطلحات القرآنية المعرفة
    en: Nahwa Mu'jam Tarikhi li-l-Mustalahat al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12108
  review:
    status: model-labelled
