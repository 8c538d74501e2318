- id: dalil-al-daiya
  name:
    ar: دليل الداعية
    en: Dalil al-Da'iya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 23103
      publisher: دار طيبة الخضراء
  review:
    status: model-labelled
