- id: dikart-mabadi-al-falsafa
  name:
    ar: ديكارت مبادئ الفلسفة
    en: Dikart Mabadi al-Falsafa
  genres:
    - philosophy
  prominence: 1
  editions:
    - shamela: 10008
      publisher: دار الثقافة
      volumes: 1
  review:
    status: model-labelled
