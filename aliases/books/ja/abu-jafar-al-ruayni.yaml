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
  sources:
    - work: idah
      at: 1/111
      for:
        - author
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
      publisher: دار كنوز إشبيليا
      year: 2007 CE
  ids:
    openiti: 0779IbnYusufAndalusiGharnati.TuhfatAqran
  sources:
    - work: kashf
      at: 1/362
      for:
        - author
    - work: hadiyya
      at: 1/114
      for:
        - author
    - work: kahhala
      at: 2/213
      for:
        - author
  review:
    status: model-labelled
