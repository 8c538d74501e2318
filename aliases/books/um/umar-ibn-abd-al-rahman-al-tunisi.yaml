- id: ikhlas-al-nasaih-fi-takhtit-al-safaih
  name:
    ar: إخلاص النصائح في تخطيط الصفائح
    en: Ikhlas al-Nasa'ih fi Takhtit al-Safa'ih
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/289
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 1/50
      for:
        - name
        - author
  review:
    status: model-labelled
