- id: al-irab-al-mufassal-li-kitab-allah-al-murattal
  name:
    ar: الإعراب المفصل لكتاب الله المرتل
    en: al-I'rab al-Mufassal li-Kitab Allah al-Murattal
  genres:
    - quranic-sciences
    - grammar
  prominence: 2
  editions:
    - shamela: 150578
      publisher: دار الفكر
      place: عمّان
      year: 1418
      volumes: 12
  review:
    status: model-labelled
