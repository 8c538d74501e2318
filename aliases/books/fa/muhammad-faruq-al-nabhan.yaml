- id: al-madkhal-ila-ulum-al-quran-al-karim
  name:
    ar: المدخل إلى علوم القرآن الكريم
    en: al-Madkhal ila Ulum al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38032
      publisher: دار عالم القرآن
      place: حلب
      year: 1426/2005
  review:
    status: model-labelled
