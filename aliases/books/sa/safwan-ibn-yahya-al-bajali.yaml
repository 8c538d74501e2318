- id: al-mahabba-wa-l-wazaif
  name:
    ar: المحبة والوظائف
    en: al-Mahabba wa-l-Waza'if
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/20
      for:
        - name
        - author
    - work: hadiyya
      at: 1/427
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bisharat-al-muminin
  name:
    ar: بشارات المؤمنين
    en: Bisharat al-Mu'minin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/20
      for:
        - name
        - author
    - work: hadiyya
      at: 1/427
      for:
        - name
        - author
  review:
    status: model-labelled
