- id: al-tafsir-bi-al-bayan-al-muttasil
  name:
    ar: التفسير بالبيان المتصل في القرآن الكريم
    en: al-Tafsir bi-l-Bayan al-Muttasil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 148082
  review:
    status: model-labelled
