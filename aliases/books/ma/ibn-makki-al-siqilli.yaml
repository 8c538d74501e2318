- id: tathqif-al-lisan-wa-talqih-al-janan
  name:
    ar: تثقيف اللسان وتلقيح الجنان
    en: Tathqif al-Lisan wa-Talqih al-Janan
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - تثقيف اللسان
  editions:
    - shamela: 16421
  ids:
    openiti: 0501IbnMakkiSiqilli.TathqifLisan
  review:
    status: model-labelled
