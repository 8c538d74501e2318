- id: mawqif-al-shawkani-fi-tafsirihi-min-al-munasabat
  name:
    ar: موقف الشوكاني في تفسيره من المناسبات
    en: Mawqif al-Shawkani fi Tafsirihi min al-Munasabat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 943
  review:
    status: model-labelled
