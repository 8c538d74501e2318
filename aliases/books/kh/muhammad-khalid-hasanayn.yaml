- id: al-muthallathat-al-mustawiya
  name:
    ar: المثلثات المستوية
    en: al-Muthallathat al-Mustawiya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/277
      for:
        - name
        - author
  review:
    status: model-labelled
