- id: diwan-baqi
  name:
    ar: ديوان باقي
    en: Diwan Baqi
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/495
      for:
        - author
  review:
    status: model-labelled
