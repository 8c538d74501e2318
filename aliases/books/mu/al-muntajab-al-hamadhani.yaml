- id: al-kitab-al-farid-fi-irab-al-quran-al-majid
  name:
    ar: الكتاب الفريد في إعراب القرآن المجيد
    en: al-Kitab al-Farid fi I'rab al-Qur'an al-Majid
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - الفريد في إعراب القرآن المجيد
  editions:
    - shamela: 147312
  review:
    status: model-labelled
