- id: al-nukat-al-ilmiyya-ala-al-rawda-al-nadiyya
  name:
    ar: النكت العلمية على الروضة الندية
    en: al-Nukat al-Ilmiyya ala al-Rawda al-Nadiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 14272
      publisher: مؤسسة غراس
      place: الكويت
      year: 1424/2003
  relations:
    gloss-on:
      - al-rawda-al-nadiyya
  review:
    status: model-labelled

- id: radd-al-jamil-fi-al-dhabb-an-irwa-al-ghalil
  name:
    ar: رد الجميل في الذب عن إرواء الغليل
    en: Radd al-Jamil fi al-Dhabb an Irwa al-Ghalil
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 96928
      publisher: دار اللؤلؤة
      place: بيروت
      year: 1431/2010
  relations:
    study-of:
      - irwa-al-ghalil
  review:
    status: model-labelled
