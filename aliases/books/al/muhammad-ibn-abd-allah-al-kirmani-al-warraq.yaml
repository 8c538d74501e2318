- id: ma-aghfalahu-al-khalil-fi-kitab-al-ayn
  name:
    ar: ما أغفله الخليل في كتاب العين
    en: Ma Aghfalahu al-Khalil fi Kitab al-Ayn
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 10/246
      for:
        - name
        - author
    - work: hadiyya
      at: 2/24
      for:
        - name
        - author
  review:
    status: model-labelled
