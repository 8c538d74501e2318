- id: jawahir-quraniyya
  name:
    ar: جواهر قرآنية ١٠٠٠ سؤال وجواب في القرآن
    en: Jawahir Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38133
  review:
    status: model-labelled
