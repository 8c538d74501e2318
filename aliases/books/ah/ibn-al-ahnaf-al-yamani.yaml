- id: al-bustan-fi-irab-mushkilat-al-quran
  name:
    ar: البستان في إعراب مشكلات القرآن
    en: al-Bustan fi I'rab Mushkilat al-Quran
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 300
  review:
    status: model-labelled
