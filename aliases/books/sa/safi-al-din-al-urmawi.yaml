- id: kitab-al-adwar
  name:
    ar: كتاب الأدوار
    en: Kitab al-Adwar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/630
      for:
        - name
        - author
    - work: kahhala
      at: 6/198
      for:
        - name
        - author
  review:
    status: model-labelled
