- id: al-tafsir-wa-al-mufassirun
  name:
    ar: التفسير والمفسرون
    en: al-Tafsir wa al-Mufassirun
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 12393
  review:
    status: model-labelled
