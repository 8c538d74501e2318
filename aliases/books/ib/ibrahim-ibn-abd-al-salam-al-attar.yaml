- id: al-mishkat-wa-al-nibras
  name:
    ar: المشكاة والنبراس في شرح كتاب الكراس
    en: al-Mishkat wa-l-Nibras fi Sharh Kitab al-Kurras
    translit: al-Mishkāh wa-al-nibrās fī sharḥ Kitāb al-Kurrās
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/13
      for:
        - name
        - author
    - work: idah
      at: 2/488
      for:
        - name
        - author
    - work: kahhala
      at: 1/47
      for:
        - name
        - author
  review:
    status: model-labelled
