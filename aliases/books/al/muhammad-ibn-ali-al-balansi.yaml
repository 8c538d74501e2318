- id: tafsir-mubhamat-al-quran
  name:
    ar: تفسير مبهمات القرآن
    en: Tafsir Mubhamat al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 168
  review:
    status: model-labelled
