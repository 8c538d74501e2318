- id: al-sira-al-nabawiyya-manhajiyyat-dirasatiha
  name:
    ar: السيرة النبوية منهجية دراستها واستعراض أحداثها
    en: al-Sira al-Nabawiyya Manhajiyyat Dirasatiha
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9897
      publisher: دار ابن كثير
      place: دمشق
      year: 1420/1999
  review:
    status: model-labelled
