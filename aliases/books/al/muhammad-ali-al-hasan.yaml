- id: al-manar-fi-ulum-al-quran
  name:
    ar: المنار في علوم القرآن مع مدخل في أصول التفسير ومصادره
    en: al-Manar fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38092
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1421/2000
  review:
    status: model-labelled
