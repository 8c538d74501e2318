- id: mujarrad-al-aghani
  name:
    ar: مجرد الأغاني
    en: Mujarrad al-Aghani
    translit: Mujarrad al-aghānī
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: kahhala
      at: 8/12
      for:
        - name
        - author
  review:
    status: model-labelled
