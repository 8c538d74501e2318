- id: sharh-al-tasrif
  name:
    ar: شرح التصريف
    en: Sharh al-Tasrif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 124334
  ids:
    openiti: 0442AbuQasimThamanini.SharhTasrif
  review:
    status: model-labelled
