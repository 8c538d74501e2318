- id: diwan-ruba
  name:
    ar: ديوان رؤبة
    en: Diwan Ru'ba
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/371
      for:
        - author
    - work: kahhala
      at: 4/173
      for:
        - author
  review:
    status: model-labelled
