- id: usul-wa-shawahid-al-nazar-al-aqli
  name:
    ar: أصول وشواهد النظر العقلي في القرآن والفكر الإسلامي
    en: Usul wa-Shawahid al-Nazar al-Aqli
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1475
  review:
    status: model-labelled
