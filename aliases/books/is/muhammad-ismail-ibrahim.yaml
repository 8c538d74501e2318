- id: al-quran-wa-ijazuhu-al-ilmi
  name:
    ar: القرآن وإعجازه العلمي
    en: al-Qur'an wa-I'jazuhu al-Ilmi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1188
      publisher: دار الفكر العربي
  review:
    status: model-labelled
