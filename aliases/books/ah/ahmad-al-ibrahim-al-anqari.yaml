- id: al-arbaun-al-quraniyya
  name:
    ar: الأربعون القرآنية
    en: al-Arba'un al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36497
      year: 1431
  review:
    status: model-labelled
