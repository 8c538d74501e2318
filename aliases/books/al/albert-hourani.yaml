- id: al-fikr-al-arabi-fi-asr-al-nahda
  name:
    ar: الفكر العربي في عصر النهضة
    en: al-Fikr al-Arabi fi Asr al-Nahda
  language: en
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Arabic Thought in the Liberal Age
  editions:
    - shamela: 150935
      publisher: دار النهار
      place: بيروت
      year: 1986 CE
  review:
    status: model-labelled
