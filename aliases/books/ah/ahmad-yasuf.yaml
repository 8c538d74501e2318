- id: jamaliyyat-al-mufrada-al-quraniyya
  name:
    ar: جماليات المفردة القرآنية
    en: Jamaliyyat al-Mufrada al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37654
      publisher: دار المكتبي
      place: دمشق
      year: 1419/1999
  review:
    status: model-labelled
