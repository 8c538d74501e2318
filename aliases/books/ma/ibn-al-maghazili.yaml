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
  ids:
    openiti: 0483IbnMuhammadIbnMaghaziliWasiti.ManaqibCali
  review:
    status: model-labelled
