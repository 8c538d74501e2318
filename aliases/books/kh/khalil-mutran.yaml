- id: diwan-al-khalil
  name:
    ar: ديوان الخليل
    en: Diwan al-Khalil
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 4/122
      for:
        - name
        - author
  review:
    status: model-labelled
