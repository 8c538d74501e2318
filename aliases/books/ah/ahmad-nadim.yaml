- id: diwan-nadim
  name:
    ar: ديوان نديم
    en: Diwan Nadim
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/171
      for:
        - author
  review:
    status: model-labelled
