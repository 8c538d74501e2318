- id: tuhfat-al-sadiq-fi-fadail-abi-bakr-al-siddiq
  name:
    ar: تحفة الصديق في فضائل أبي بكر الصديق
    en: Tuhfat al-Sadiq fi Fada'il Abi Bakr al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6603
      publisher: مكتبة دار التراث
      place: المدينة المنورة
  ids:
    openiti: 0739CalaDinIbnBalban.TuhfatSadiq
  sources:
    - work: kahhala
      at: 7/48
      for:
        - name
        - author
  review:
    status: model-labelled
