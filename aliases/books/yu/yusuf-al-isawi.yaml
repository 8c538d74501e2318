- id: radd-al-buhtan-an-irab-ayat-min-al-quran
  name:
    ar: رد البهتان عن إعراب آيات من القرآن الكريم
    en: Radd al-Buhtan an I'rab Ayat min al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37174
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1431/2010
  review:
    status: model-labelled
