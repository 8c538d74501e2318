- id: tasdiq-al-quran-li-al-kutub-al-samawiyya
  name:
    ar: تصديق القرآن للكتب السماوية وهيمنته عليها
    en: Tasdiq al-Qur'an li-l-Kutub al-Samawiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10066
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400/1980
  review:
    status: model-labelled
