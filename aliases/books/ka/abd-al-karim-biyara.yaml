- id: al-qasida-al-wardiyya-fi-sirat-khayr-al-bariyya
  name:
    ar: القصيدة الوردية في سيرة خير البرية
    en: al-Qasida al-Wardiyya fi Sirat Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23661
      publisher: دار الحرية
      place: بغداد
      year: 1415/1995
  review:
    status: model-labelled
