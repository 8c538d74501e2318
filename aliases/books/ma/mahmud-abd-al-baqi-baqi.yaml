- id: diwan-baqi
  name:
    ar: ديوان باقي
    en: Diwan Baqi
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
