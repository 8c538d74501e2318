- id: mufradat-al-quran-abd-al-hamid-al-farahi
  name:
    ar: مفردات القرآن
    en: Mufradat al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 96629
  ids:
    openiti: 1349CabdHamidFarahi.MufradatQuran
  review:
    status: model-labelled
