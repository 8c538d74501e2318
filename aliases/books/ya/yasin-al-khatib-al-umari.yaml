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
  sources:
    - work: hadiyya
      at: 2/512
      for:
        - author
    - work: kahhala
      at: 13/177
      for:
        - author
  review:
    status: model-labelled
