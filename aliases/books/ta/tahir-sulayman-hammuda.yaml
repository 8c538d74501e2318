- id: jalal-al-din-al-suyuti-asruhu-wa-hayatuhu
  name:
    ar: جلال الدين السيوطي عصره وحياته وآثاره وجهوده في الدرس اللغوي
    en: Jalal al-Din al-Suyuti Asruhu wa-Hayatuhu
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 37651
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1410/1989
  review:
    status: model-labelled
