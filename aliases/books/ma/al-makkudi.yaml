- id: sharh-al-makkudi
  name:
    ar: شرح المكودي على الألفية
    en: Sharh al-Makkudi
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شرح المكودي
  editions:
    - shamela: 17719
      editor: عبد الحميد هنداوي
      publisher: المكتبة العصرية
      place: بيروت
      year: 1425/2005
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0807Makkudi.SharhCalaAlfiyya
  sources:
    - work: hadiyya
      at: 1/529
      for:
        - author
  review:
    status: model-labelled
