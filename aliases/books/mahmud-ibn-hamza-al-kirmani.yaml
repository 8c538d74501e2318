- id: asrar-al-takrar-fi-al-quran
  name:
    ar: البرهان في توجيه متشابه القرآن
    en: al-Burhan fi Tawjih Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - أسرار التكرار في القرآن
  editions:
    - shamela: 3580
  review:
    status: model-labelled
