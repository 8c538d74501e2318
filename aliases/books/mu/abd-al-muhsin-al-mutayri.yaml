- id: daawa-al-tainin-fi-al-quran-al-karim
  name:
    ar: دعاوى الطاعنين في القرآن الكريم
    en: Da'awa al-Ta'inin fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  aliases:
    popular-name:
      - الطعن في القرآن الكريم والرد على الطاعنين
  editions:
    - shamela: 9438
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1427/2006
  review:
    status: model-labelled
