- id: iqtitaf-al-azahir
  name:
    ar: اقتطاف الأزاهر والتقاط الجواهر
    en: Iqtitaf al-Azahir
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6982
      editor: عبد الله حامد النمري
  ids:
    openiti: 0779IbnYusufAndalusiGharnati.IqtitafAzahir
  review:
    status: model-labelled

- id: tuhfat-al-aqran
  name:
    ar: تحفة الأقران في ما قرئ بالتثليث من حروف القرآن
    en: Tuhfat al-Aqran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1396
  ids:
    openiti: 0779IbnYusufAndalusiGharnati.TuhfatAqran
  review:
    status: model-labelled
