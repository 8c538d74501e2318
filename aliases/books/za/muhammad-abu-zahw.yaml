- id: al-hadith-wa-al-muhaddithun
  name:
    ar: الحديث والمحدثون
    en: al-Hadith wa-l-Muhaddithun
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 8656
      year: 1378/1958
  review:
    status: model-labelled
