- id: manaqib-ali-ibn-al-maghazili
  name:
    ar: مناقب علي بن أبي طالب
    en: Manaqib Ali ibn Abi Talib
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - مناقب علي
    popular-name:
      - مناقب ابن المغازلي
  editions:
    - shamela: 26456
      editor: أبو عبد الرحمن تركي بن عبد الله الوادعي
      publisher: دار الآثار
      place: صنعاء
      year: 1424/2003
  ids:
    openiti: 0483IbnMuhammadIbnMaghaziliWasiti.ManaqibCali
  sources:
    - work: openiti
      at: 0483IbnMuhammadIbnMaghaziliWasiti.ManaqibCali
      for:
        - author
    - work: shamela
      at: "26456"
      for:
        - author
  review:
    status: model-labelled
