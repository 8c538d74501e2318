- id: idah-al-manhaj
  name:
    ar: إيضاح المنهج في الجمع بين كتابي التنبيه والمبهج
    en: Idah al-Manhaj fi al-Jam bayna Kitabay al-Tanbih wa-l-Mubhij
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 1/108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/10
      for:
        - name
        - author
    - work: idah
      at: 1/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-ala-tabsirat-al-saymari
  name:
    ar: النكت على تبصرة الصيمري
    en: al-Nukat ala Tabsirat al-Saymari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/10
      for:
        - author
      says:
        name: النكت على التبصرة في النحو
  review:
    status: model-labelled
