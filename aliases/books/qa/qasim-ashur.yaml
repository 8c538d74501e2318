- id: jawahir-quraniyya
  name:
    ar: جواهر قرآنية ١٠٠٠ سؤال وجواب في القرآن
    en: Jawahir Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38133
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  review:
    status: model-labelled
