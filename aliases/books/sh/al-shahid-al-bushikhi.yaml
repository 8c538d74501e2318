- id: nahwa-mujam-tarikhi-li-al-mustalahat-al-quraniyya
  name:
    ar: نحو معجم تاريخي للمصطلحات القرآنية المعرفة
    en: Nahwa Mu'jam Tarikhi li-l-Mustalahat al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12108
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
