- id: kawkab-manhaj-al-falah-fi-al-radd-ala-al-falasifa
  name:
    ar: كوكب منهج الفلاح في الرد على الفلاسفة
    en: Kawkab Manhaj al-Falah fi al-Radd ala al-Falasifa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/558
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled
