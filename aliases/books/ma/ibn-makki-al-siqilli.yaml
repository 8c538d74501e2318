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
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      year: 1410/1990
  ids:
    openiti: 0501IbnMakkiSiqilli.TathqifLisan
  sources:
    - work: idah
      at: 1/226
      for:
        - author
    - work: hadiyya
      at: 1/782
      for:
        - author
    - work: kahhala
      at: 7/284
      for:
        - author
  review:
    status: model-labelled
