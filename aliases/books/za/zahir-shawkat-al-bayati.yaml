- id: adawat-al-irab
  name:
    ar: أدوات الإعراب
    en: Adawat al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17418
      publisher: المؤسسة الجامعية للدراسات والنشر
      place: بيروت
      year: 1425/2005
  review:
    status: model-labelled
