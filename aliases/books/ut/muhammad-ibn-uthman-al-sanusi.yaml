- id: musamarat-al-zarif
  name:
    ar: مسامرات الظريف بحسن التعريف
    en: Musamarat al-Zarif
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5440
  ids:
    openiti: 1318MuhammadSanusi.Musamarat
  sources:
    - work: kahhala
      at: 10/285
      for:
        - author
  review:
    status: model-labelled
