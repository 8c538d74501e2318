- id: tuhfat-al-sadiq-fi-fadail-abi-bakr-al-siddiq
  name:
    ar: تحفة الصديق في فضائل أبي بكر الصديق
    en: Tuhfat al-Sadiq fi Fada'il Abi Bakr al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6603
  ids:
    openiti: 0739CalaDinIbnBalban.TuhfatSadiq
  review:
    status: model-labelled
