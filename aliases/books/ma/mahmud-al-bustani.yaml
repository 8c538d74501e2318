- id: fi-imarat-al-sura-al-quraniyya
  name:
    ar: في عمارة السورة القرآنية
    en: Fi Imarat al-Sura al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1478
  review:
    status: model-labelled
