- id: tatawwur-kitabat-al-sira-al-nabawiyya
  name:
    ar: تطور كتابة السيرة النبوية
    en: Tatawwur Kitabat al-Sira al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 9791
      year: 1418
      volumes: 1
  review:
    status: model-labelled
