- id: al-mujid-fi-irab-al-quran-al-majid
  name:
    ar: المجيد في إعراب القرآن المجيد
    en: al-Mujid fi I'rab al-Quran al-Majid
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 95571
      editor: حاتم صالح الضامن
      publisher: دار ابن الجوزي
  review:
    status: model-labelled
