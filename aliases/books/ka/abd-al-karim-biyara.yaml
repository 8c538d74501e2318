- id: al-qasida-al-wardiyya-fi-sirat-khayr-al-bariyya
  name:
    ar: القصيدة الوردية في سيرة خير البرية
    en: al-Qasida al-Wardiyya fi Sirat Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23661
  review:
    status: model-labelled
