- id: mujizat-al-quran-al-ilmiyya
  name:
    ar: معجزات القرآن العلمية
    en: Mu'jizat al-Qur'an al-Ilmiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4119
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled
