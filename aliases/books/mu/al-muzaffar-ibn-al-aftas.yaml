- id: al-muzaffari-al-muzaffar-ibn-al-aftas
  name:
    ar: المظفري للمظفر ابن الأفطس
    en: al-Muzaffari li-l-Muzaffar Ibn al-Aftas
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/246
      for:
        - name
        - author
  review:
    status: model-labelled
