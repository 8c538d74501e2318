- id: manahij-al-mufassirin
  name:
    ar: مناهج المفسرين
    en: Manahij al-Mufassirin
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38093
      publisher: دار الكتاب المصري
      place: القاهرة
      year: 1421/2000
  ids:
    openiti: 1430MunicCabdHalimMahmud.ManahijMufassirin
  review:
    status: model-labelled
