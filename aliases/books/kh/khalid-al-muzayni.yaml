- id: al-muharrar-fi-asbab-nuzul-al-quran
  name:
    ar: المحرر في أسباب نزول القرآن من خلال الكتب التسعة
    en: al-Muharrar fi Asbab Nuzul al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - المحرر في أسباب النزول
  editions:
    - shamela: 95559
  review:
    status: model-labelled
