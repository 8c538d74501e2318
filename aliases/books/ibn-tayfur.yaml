- id: balaghat-al-nisa
  name:
    ar: بلاغات النساء
    en: Balaghat al-Nisa
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 12848
  review:
    status: model-labelled

- id: kitab-baghdad
  name:
    ar: كتاب بغداد
    en: Kitab Baghdad
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 5880
  review:
    status: model-labelled
