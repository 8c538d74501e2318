- id: adab-al-hiwar-min-khilal-sirat-musab-ibn-umayr
  name:
    ar: آداب الحوار من خلال سيرة مصعب بن عمير
    en: Adab al-Hiwar min Khilal Sirat Mus'ab ibn Umayr
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 13283
      editor: عبد الحق بن حمادي الهواس
      publisher: دار الأوراق الثقافية
      year: 1435
  review:
    status: model-labelled

- id: uslub-al-hiwar-min-khilal-sirat-musab-ibn-umayr
  name:
    ar: أسلوب الحوار من خلال سيرة مصعب بن عمير وتطبيقاته التربوية
    en: Uslub al-Hiwar min Khilal Sirat Mus'ab ibn Umayr
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 13578
  review:
    status: model-labelled

- id: sirat-al-sahabi-al-jalil-musab-ibn-umayr
  name:
    ar: سيرة الصحابي الجليل مصعب بن عمير
    en: Sirat al-Sahabi al-Jalil Mus'ab ibn Umayr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 13553
  review:
    status: model-labelled
