- id: al-tafsir-wa-al-mufassirun-fi-al-asr-al-hadith
  name:
    ar: التفسير والمفسرون في العصر الحديث
    en: al-Tafsir wa-l-Mufassirun fi al-Asr al-Hadith
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 145333
      publisher: دار النفائس
      year: 1437/2016
      volumes: 3
  review:
    status: model-labelled
