- id: diwan-najati
  name:
    ar: ديوان نجاتي
    en: Diwan Najati
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/810
      for:
        - author
  review:
    status: model-labelled
