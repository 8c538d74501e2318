- id: al-mustashriqun-wa-al-sira-al-nabawiyya
  name:
    ar: المستشرقون والسيرة النبوية
    en: al-Mustashriqun wa-l-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23674
      publisher: دار ابن كثير
      place: دمشق
      year: 1426
  review:
    status: model-labelled

- id: dirasa-fi-al-sira
  name:
    ar: دراسة في السيرة
    en: Dirasa fi al-Sira
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9802
      publisher: دار النفائس
      place: بيروت
      year: 1425
  review:
    status: model-labelled

- id: qalu-an-al-quran
  name:
    ar: قالوا عن القرآن
    en: Qalu an al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1479
  review:
    status: model-labelled
