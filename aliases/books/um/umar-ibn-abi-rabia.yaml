- id: diwan-umar-ibn-abi-rabia
  name:
    ar: ديوان عمر بن أبي ربيعة
    en: Diwan Umar ibn Abi Rabi'a
    translit: Dīwān ʻUmar ibn Abī Rabīʻah
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0093IbnAbiRabica.Diwan
  sources:
    - work: hadiyya
      at: 1/779
      for:
        - author
    - work: kahhala
      at: 7/294
      for:
        - author
  review:
    status: model-labelled
