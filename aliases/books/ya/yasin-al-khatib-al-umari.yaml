- id: al-rawda-al-fayha
  name:
    ar: الروضة الفيحاء في أعلام النساء
    en: al-Rawda al-Fayha
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5455
  ids:
    openiti: 1232IbnKhatibCumari.RawdaFayha
  review:
    status: model-labelled
