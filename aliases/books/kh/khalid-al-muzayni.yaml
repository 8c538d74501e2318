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
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1427/2006
      volumes: 2
  review:
    status: model-labelled
