- id: irab-al-quran-wa-bayanuh
  name:
    ar: إعراب القرآن وبيانه
    en: I'rab al-Qur'an wa-Bayanuh
    translit: Iʻrāb al-Qurʼān wa-bayānuh
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 2163
      publisher: دار الإرشاد للشؤون الجامعية
      place: حمص
      year: 1415
      volumes: 10
  review:
    status: model-labelled
