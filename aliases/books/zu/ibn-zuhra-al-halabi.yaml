- id: ghunyat-al-nuzu
  name:
    ar: غنية النزوع
    en: Ghunyat al-Nuzu
  genres:
    - jafari-fiqh
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/150
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled
